# Copy this file to .github/workflows/check-notebooks.yml in your own repository.
# GitHub then checks your notebooks after each push.
name: Check my notebooks
on: [push, workflow_dispatch]
permissions:
  contents: read
env:
  # Where mazekit comes from. This setting finds the course's wheel, if you have added that file to
  # the top of your repository. If your course has a git URL, write git+https://... here instead.
  MAZEKIT: ./mazekit-*.whl
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install mazekit
        run: |
          # shellcheck disable=SC2086 # the shell must expand the * in the wheel's name
          python -m pip install $MAZEKIT
      - name: Check the exercises
        run: mazekit check # add --all to fail until every exercise has passed
