# shellcheck shell=bash
# The jobs of .ci/run and .ci/hosts. Each installs what it needs, given Debian and micromamba.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

export MAZEKIT_NO_SKIPS=1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The lessons under nbval, and the tests that need neither a browser nor the lessons' build tools.
core=(--ignore tests/browser --ignore tests/teach/building --ignore tests/test_wheel.py)
core+=(--ignore tests/tutor/test_predictions.py --ignore tests/tutor/test_self_check.py)

run_jobs() {
  apt_install fonts-dejavu-core fonts-wqy-microhei # a test draws Chinese letters
  for job in "$@"; do
    echo "== $job, after $SECONDS s"
    "job_$job"
  done
  echo "== Done, after $SECONDS s"
}

apt_install() {
  dpkg -s "$@" &>/dev/null && return
  local sudo=()
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

need_chromium() {
  if [ -z "${MAZEKIT_CHROMIUM:-}" ] && ! command -v chromium >/dev/null; then
    apt_install chromium
  fi
}

# Make an environment from conda-forge, for `install` and `inside` to use.
new_env() {
  env=$(mktemp -d -p "$scratch")/env
  micromamba create --yes --quiet --override-channels --channel conda-forge --prefix "$env" "$@"
}

inside() {
  PATH="$env/bin:$PATH" "$@"
}

install() {
  inside uv pip install --quiet --python "$env" "$@"
}

run_tests() {
  inside python --version
  inside python -m pytest --quiet --numprocesses=2 "$@"
}

job_lint() {
  new_env python=3.11 uv actionlint shellcheck
  install --editable ".[lint]"
  inside ruff check .
  inside ruff format --check .
  inside mypy
  inside actionlint .github/workflows/*.yml docs/check-notebooks.yml
  inside shellcheck --external-sources .ci/run .ci/hosts .ci/jobs.sh
}

job_readme() {
  need_chromium
  python --version
  python run.py test
  python run.py test -m slow
  python run.py test tests/tutor/test_mutants.py --dist=load
  python run.py test tests/browser/test_lessons.py tests/browser/test_static_pages.py
}

job_conda() {
  new_env --file environment.yml
  run_tests "${core[@]}"
}

job_newest_python() {
  new_env python=3.15 uv
  install --editable ".[test]"
  run_tests "${core[@]}"
}

# The lowest version that pyproject.toml allows of each dependency, and a kernel of their time.
job_lowest() {
  new_env python=3.11 uv
  inside uv pip compile --quiet --python "$env" --no-deps --resolution lowest-direct \
    --no-header --no-annotate pyproject.toml | tee "$env/lowest.txt"
  install --constraints "$env/lowest.txt" --editable ".[test]" "ipykernel<7"
  run_tests "${core[@]}"
}

job_lite() {
  need_chromium
  new_env python=3.13 uv pip nodejs
  install --editable ".[lite,test]"
  run_tests tests/lite/test_*.py
}

# pip is given no constraints, as on Colab, and must still replace no package but chardet.
job_colab() {
  need_chromium
  new_env python=3.13 uv pip
  install --requirements .ci/colab.txt hatchling hypothesis nbval networkx playwright pytest pytest-xdist
  inside uv pip freeze --quiet --python "$env" | grep --invert-match ^chardet= >"$scratch/before.txt"
  inside python -m hatchling build --target wheel --directory "$scratch/wheel"
  inside python -m pip install --quiet "$scratch"/wheel/*.whl
  inside uv pip freeze --quiet --python "$env" >"$scratch/after.txt"
  if grep --invert-match --fixed-strings --line-regexp --file "$scratch/after.txt" "$scratch/before.txt"; then
    echo "Installing the wheel replaced the packages above."
    return 1
  fi
  install --no-deps --editable .
  run_tests "${core[@]}"
  run_tests tests/colab/test_notebook_6.py
}

job_other_browsers() {
  apt_install firefox-esr webkit2gtk-driver xvfb xauth
  new_env python=3.11 uv geckodriver
  install --editable ".[test,browsers]"
  SE_OFFLINE=true SE_AVOID_STATS=true inside xvfb-run --auto-servernum \
    --server-args="-screen 0 1400x1000x24" python -m pytest tests/other_browsers
}

# Python 3.12 and a current rpds-py call functions that Debian 12's Wine lacks.
job_wine() (
  apt_install wine wine64
  new_env --platform win-64 python=3.11
  cp .ci/wine_sitecustomize.py "$env/Lib/sitecustomize.py"
  printf '%s\n' "rpds-py==0.17.1" "psutil==7.2.*" >"$scratch/constraints.txt"
  export PIP_CONSTRAINT="$scratch/constraints.txt" LC_ALL=C.UTF-8
  export WINEPREFIX="$scratch/wine" WINEDEBUG=-all
  export WINEDLLOVERRIDES="ucrtbase=n,b;winedbg.exe=d;mscoree,mshtml="
  wine winecfg -v win10
  # run.py makes .venv beside itself, so it gets a copy of the project.
  mkdir "$scratch/project"
  git ls-files -z | xargs -0 cp --parents --target-directory "$scratch/project"
  cd "$scratch/project"
  local for_linux=tests/test_wheel.py::test_the_commands_of_a_students_workflow
  wine "$env/python.exe" run.py test --ignore tests/browser --deselect "$for_linux" </dev/null 2>&1 | cat
)
