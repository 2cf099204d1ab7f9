"""Prints the lowest version of each dependency that users install, as pip's arguments."""

import tomllib
from pathlib import Path

project = tomllib.loads(Path("pyproject.toml").read_text())["project"]
extras = project["optional-dependencies"]
for requirement in project["dependencies"] + extras["postgres"] + extras["web"]:
    print(requirement.replace(">=", "=="))
