"""What `cmake --install` and the Debian package put on a system."""

import re
import shutil
import subprocess

import pytest
from harness import BINARY, ROOT, assert_close, load, speckles

BUILD = BINARY.parent


def output_of(*words, **options):
    done = subprocess.run([*map(str, words)], capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix with spaces")
    output_of("cmake", "--install", BUILD, "--prefix", folder)
    return folder


def test_the_installed_program_draws_from_any_folder(zoetrope, prefix):
    zoetrope.save("a.png", speckles(1))
    words = ("render", "a.png", "--grid", "1x1", "-o", "b.png")
    output_of(prefix / "bin/zoetrope", *words, cwd=zoetrope.folder, env=zoetrope.env)
    assert_close(load(zoetrope.folder / "b.png"), speckles(1), 0)


def test_the_man_page_has_every_command_and_option(zoetrope, prefix):
    page = prefix / "share/man/man1/zoetrope.1.gz"
    shown = output_of("man", "--warnings", "--local-file", page, env=zoetrope.env | {"MANWIDTH": "200"})
    assert shown.stderr == ""
    commands = re.findall(r"^  zoetrope ([a-z-]+)  ", zoetrope.run("--help"), re.MULTILINE)
    assert "export" in commands
    for command in commands:
        assert f"zoetrope {command}\n" in shown.stdout
        for option in re.findall(r"--[a-z-]+", zoetrope.run(command, "--help")):
            assert re.search(rf"^ +(-\w, ?)?{option}\s", shown.stdout, re.MULTILINE), option


def test_a_desktop_opens_documents_with_it(prefix):
    entry = prefix / "share/applications/zoetrope.desktop"
    assert output_of("desktop-file-validate", entry).stdout == ""
    output_of("update-desktop-database", entry.parent)
    output_of("update-mime-database", prefix / "share/mime")
    assert "application/x-zoetrope:*.zoetrope" in (prefix / "share/mime/globs").read_text()
    assert "application/x-zoetrope=zoetrope.desktop" in (entry.parent / "mimeinfo.cache").read_text()
    assert load(prefix / "share/icons/hicolor/256x256/apps/zoetrope.png").shape == (256, 256, 4)


def test_each_licence_that_the_notices_name_is_installed(prefix):
    folder = prefix / "share/doc/zoetrope"
    named = set(re.findall(r"MIT|BSD-[\w-]+|Apache-[\d.]+|OFL-[\d.]+", (folder / "copyright").read_text()))
    assert named == {path.stem for path in (folder / "licenses").iterdir()}


@pytest.mark.skipif(BUILD != ROOT / "build/release", reason="needs a build against the system's packages")
@pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="needs Debian")
def test_the_package_asks_for_its_libraries_and_a_driver(tmp_path):
    output_of("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", tmp_path)
    (package,) = tmp_path.glob("zoetrope_*.deb")
    depends = output_of("dpkg-deb", "--field", package, "Depends").stdout
    for name in ("libglfw3", "libegl1", "libgl1-mesa-dri", "libwebp", "libstdc++"):
        assert name in depends
    assert output_of("dpkg-deb", "--field", package, "Recommends").stdout == "ffmpeg\n"
    assert re.search(
        r"-rwxr-xr-x root/root .* \./usr/bin/zoetrope\n", output_of("dpkg-deb", "-c", package).stdout
    )
