"""A copy of Pyodide for a machine that reaches npm and PyPI, but not Pyodide's own host.

PyPI has no Pillow or matplotlib for WebAssembly. The packages in stand_ins take their places.
"""

import hashlib
import json
import subprocess
import sys
import tarfile
from importlib.metadata import files
from pathlib import Path
from zipfile import ZipFile

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION, PYODIDE_VERSION
from PIL import ImageColor

from instructor.lite import FROM_PYODIDE

FOR_THE_KERNEL = ["jedi", "micropip", "packaging"]
STAND_INS = Path(__file__).with_name("stand_ins")


def local_pyodide(scratch):
    pack = ["npm", "pack", "--silent", f"pyodide@{PYODIDE_VERSION}"]
    subprocess.run(pack, cwd=scratch, check=True)
    with tarfile.open(scratch / f"pyodide-{PYODIDE_VERSION}.tgz") as archive:
        archive.extractall(scratch, filter="data")
    folder = scratch / "package"
    lock = json.loads((folder / "pyodide-lock.json").read_text("utf-8"))
    known = lock["packages"]
    known["matplotlib"]["depends"] = []
    names = with_dependencies([*FROM_PYODIDE, *FOR_THE_KERNEL], known)
    colours = {"PIL/ImageColor.py": Path(ImageColor.__file__).read_text("utf-8")}  # pure Python
    write_wheel(folder, "pillow", stand_in("PIL") | colours)
    write_wheel(folder, "matplotlib", stand_in("matplotlib"))
    sources = [file for file in files("markupsafe") if file.suffix == ".py"]  # its C is optional
    write_wheel(folder, "markupsafe", {file.as_posix(): file.read_text() for file in sources})
    download(folder, f"pyemscripten_{lock['info']['abi_version']}_wasm32", "numpy")
    pure = names - {"pillow", "matplotlib", "markupsafe", "numpy"}
    download(folder, "any", *(f"{name}=={known[name]['version']}" for name in pure))
    lock["packages"] = {name: known[name] | file_of(name, folder) for name in names}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")
    return folder


def stand_in(package):
    modules = (STAND_INS / package).glob("*.py")
    return {f"{package}/{file.name}": file.read_text("utf-8") for file in modules}


def with_dependencies(names, known):
    found = {name.lower().replace("_", "-") for name in names}
    for name in list(found):
        found |= with_dependencies(known[name]["depends"], known)
    return found


def download(folder, platform, *requirements):
    options = [
        "--only-binary=:all:",
        f"--platform={platform}",
        f"--python-version={PYODIDE_PYTHON_VERSION}",
    ]
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", *options]
    subprocess.run([*command, "--dest", folder, *requirements], check=True)


def write_wheel(folder, name, modules):
    with ZipFile(folder / f"{name}-0-py3-none-any.whl", "w") as wheel:
        for path, text in modules.items():
            wheel.writestr(path, text)
        wheel.writestr(
            f"{name}-0.dist-info/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 0\n"
        )
        wheel.writestr(f"{name}-0.dist-info/RECORD", "")


def file_of(name, folder):
    (file,) = (
        each
        for each in folder.glob("*.whl")
        if each.name.lower().startswith(f"{name.replace('-', '_')}-")
    )
    return {"file_name": file.name, "sha256": hashlib.sha256(file.read_bytes()).hexdigest()}
