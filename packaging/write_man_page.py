"""write_man_page.py ZOETROPE OUT.1.gz fills zoetrope.1.in from the program's --help."""

import gzip
import re
import subprocess
import sys
from pathlib import Path

OWN_HEADINGS = ("positionals", "options", "example")


def ask(program: str, *words: str) -> str:
    return subprocess.run([program, *words], capture_output=True, text=True, check=True).stdout


def roff(text: str) -> str:
    return r"\&" + " ".join(text.split()).replace("\\", r"\e").replace("-", r"\-").replace('"', r"\(dq")


def sections(help_text: str) -> dict[str, str]:
    """The indented lines under each heading."""
    found = re.findall(r"^(\w[\w ]*):\n((?: .*\n?)+)", help_text, re.MULTILINE)
    return {heading.lower(): lines for heading, lines in found}


def option_list(lines: str) -> list[str]:
    items = []
    for entry in re.split(r"^ {2,6}(?=-)", lines, flags=re.MULTILINE)[1:]:
        name, meaning = re.split(r"(?<!,)\s{2,}|\n", entry.strip(), maxsplit=1)
        items += [".TP", f".B {roff(name.removesuffix(' REQUIRED'))}", roff(meaning)]
    return items


def describe_command(program: str, *name: str) -> list[str]:
    text = ask(program, *name, "--help")
    parts = sections(text)
    # Only the nameless command lists --help and --version.
    own = re.sub(r".*--(help|version) .*\n", "", parts["options"]) if name else parts["options"]
    return [
        f".SS {roff(' '.join(['zoetrope', *name]))}",
        roff(text.splitlines()[0]),
        *option_list(own),
        ".PP",
        "Example:",
        f".B {roff(parts['example'])}",
    ]


def man_page(program: str) -> str:
    text = ask(program, "--help")
    commands = describe_command(program)
    for name in re.findall(r"^  zoetrope (\S+)", text.split("[OPTIONS]")[0], re.MULTILINE):
        commands += describe_command(program, name)
    options = []
    for heading, lines in sections(text).items():
        if heading not in OWN_HEADINGS:
            options += [f".SS {heading.capitalize()}", *option_list(lines)]
    template = Path(__file__).with_name("zoetrope.1.in").read_text(encoding="utf-8")
    version = ask(program, "--version").strip()
    return template.format(version=version, commands="\n".join(commands), options="\n".join(options))


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(gzip.compress(man_page(sys.argv[1]).encode(), mtime=0))
