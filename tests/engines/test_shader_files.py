"""What export-shader writes and says, and whether glslangValidator accepts it."""

import json
import random
import re
import shutil
from pathlib import Path

import pytest
from engine_runs import (
    DRIVERS,
    built_in_materials,
    check_with_glslang,
    love_environment,
    run_love,
    whole_library,
)
from graphs import every_conversion, random_graph
from harness import ROOT, assert_close, flat, load, sheet_of, speckles

TARGETS = ("glsl", "godot", "unity", "love", "web")
MATERIALS = built_in_materials() | {"by_hand": Path(__file__).with_name("by_hand.glsl")}


@pytest.fixture
def export(zoetrope):
    """Exports a sheet of 4 by 2 cells, and gives the folder and what was listed."""
    zoetrope.save("hero.png", sheet_of([speckles(i) for i in range(8)], 4))

    def run(target, *words, file=("hero.png", "--grid", "4x2")):
        folder = zoetrope.folder / target
        shutil.rmtree(folder, ignore_errors=True)
        done = zoetrope.attempt("export-shader", *file, *words, "--target", target, "-o", folder)
        assert done.returncode == 0, done.stderr
        return folder, done.stderr

    return run


def text_of(folder, pattern):
    (file,) = folder.glob(pattern)
    return file.read_text(encoding="utf-8")


def check_syntax(export, *words):
    folder, _ = export("glsl", *words)
    check_with_glslang("-l", *folder.glob("*.vert"), *folder.glob("*.frag"))

    folder, _ = export("web", *words)
    for stage, code in re.findall(
        r'"x-shader/x-(\w{4})\w+">\n(.*?)</script>', text_of(folder, "*.html"), re.S
    ):
        (folder / f"page.{stage}").write_text(code, encoding="utf-8")
    check_with_glslang("-l", folder / "page.vert", folder / "page.frag")

    folder, said = export("unity", *words)
    assert "no translation" not in said
    program = text_of(folder, "*.shader").partition("CGPROGRAM")[2].partition("ENDCG")[0]
    (folder / "program.hlsl").write_text(program, encoding="utf-8")
    for stage in ("vert", "frag"):
        options = ("-D", "-V", f"-I{DRIVERS}", "-S", stage, "-e", stage, "-o", folder / "program.spv")
        check_with_glslang(*options, folder / "program.hlsl")
    # glslang takes these, but Microsoft's compiler does not.
    code = re.sub(r"//.*", "", program)
    assert not re.findall(r"\b(?:float|int)[234]\([-\d.]+\)|\b(?:[iub]?vec[234]|mat[234]|mix|fract)\b", code)


@pytest.mark.parametrize("name", MATERIALS)
def test_every_material_compiles(export, name):
    check_syntax(export, "--material", MATERIALS[name])


def test_every_link_that_a_graph_accepts_compiles(zoetrope, export):
    check_syntax(export, "--material", zoetrope.write("links.json", every_conversion()))


@pytest.mark.parametrize("seed", range(2))
def test_random_graphs_compile(zoetrope, export, seed):
    graph = random_graph(json.loads(zoetrope.run("nodes", "--json")), random.Random(seed))
    check_syntax(export, "--material", zoetrope.write("random.json", graph))


def test_every_function_of_the_library_compiles(zoetrope, export):
    check_syntax(export, "--material", zoetrope.write("library.glsl", whole_library()))


@pytest.mark.parametrize(
    "words",
    [
        ("--path", "0,0 50,10", "--filter", "nearest", "--blend", "cutout", "--frame-blend", "motion"),
        ("--scatter", 5, "--frame-blend", "crossfade", "--play", "once"),
    ],
)
def test_every_part_of_the_pipeline_compiles(export, words):
    check_syntax(export, *words)


@pytest.mark.parametrize(
    "target, pattern", [("godot", "*.gdshader"), ("unity", "*.shader"), ("love", "*.frag")]
)
def test_no_function_is_unused(export, target, pattern):
    folder, _ = export(target, "--material", MATERIALS["by_hand"])
    code = re.sub(r"//.*", "", text_of(folder, pattern))
    defined = set(re.findall(r"^\s*\w+ (\w+)\(.*\) \{", code, re.M)) - {
        "if",
        "vertex",
        "fragment",
        "vert",
        "frag",
        "effect",
    }
    assert "sampleSheet" in defined
    assert [name for name in defined if len(re.findall(rf"\b{name}\(", code)) < 2] == []


def test_glsl_folder_describes_every_uniform(export):
    folder, _ = export(
        "glsl", "--material", "lit", "--crowd", "--size", "200x40", "--fps", 10, "--set", "gloss=0.25"
    )
    declared = set(
        re.findall(r"^uniform \w+ (\w+);", text_of(folder, "*.vert") + text_of(folder, "*.frag"), re.M)
    )
    described = json.loads(text_of(folder, "[!.]*.json"))
    listed = {it["name"]: it for kind in ("uniforms", "clocks", "images", "tables") for it in described[kind]}
    assert declared == {*listed, "u_canvasToClip"}
    assert [name for name in declared if f"`{name}`" not in text_of(folder, "README.md")] == []
    assert listed["u_gloss"]["value"] == [0.25]
    assert listed["u_playhead"]["rate"] == 10 / 8
    assert_close(load(folder / listed["u_normal_map"]["file"]), flat((128, 128, 255), 1, 1), 0)
    assert_close(load(folder / listed["u_sheet"]["file"])[:24], load(folder.parent / "hero.png"), 0)


@pytest.mark.parametrize(
    "blend, source, destination", [("alpha", 1, 10), ("additive", 1, 1), ("multiply", 2, 10)]
)
def test_unity_material_holds_the_render_state(export, blend, source, destination):
    folder, _ = export("unity", "--blend", blend)
    material = text_of(folder, "*.mat")
    assert f"- _SrcBlend: {source}\n    - _DstBlend: {destination}\n" in material
    assert "m_CustomRenderQueue: 3000\n" in material


def test_unity_assets_find_each_other(export):
    folder, _ = export("unity", "--material", "lit")
    owned = [re.search(r"guid: (\w{32})\n", meta.read_text())[1] for meta in folder.glob("*.meta")]
    wanted = re.findall(r"guid: (\w+)", text_of(folder, "*.mat") + text_of(folder, "*.prefab"))
    assert len(set(owned)) == len(owned) == len(wanted) + 1 and set(wanted) < set(owned)
    assert f"class {next(folder.glob('*.cs')).stem} :" in text_of(folder, "*.cs")


@pytest.mark.parametrize("target", TARGETS)
def test_what_stays_behind_is_listed(export, target):
    folder, said = export(target, file=[ROOT / "assets/samples/crowd.zoetrope"])
    assert "Only the layer" in said
    assert "Only the layer" in text_of(folder, "index.html" if target == "web" else "README.md")


@pytest.mark.parametrize("target, missing", [("godot", "global variable total"), ("unity", "inverse()")])
def test_what_cannot_be_translated_is_listed(zoetrope, export, target, missing):
    body = "total = inverse(mat2(2.0))[0].x; s.color = vec4(total, gl_FragCoord.xyz);"
    material = zoetrope.write(
        "odd.glsl", f"float total;\nvoid surface(Fragment f, inout Surface s) {{ {body} }}"
    )
    _, said = export(target, "--material", material)
    assert missing in said and "gl_FragCoord" in said


@pytest.mark.parametrize("target", TARGETS)
def test_numbers_have_points_under_a_german_locale(zoetrope, german, export, target):
    zoetrope.env |= german
    folder, _ = export(target, "--material", "lit", "--set", "gloss=0.3125")
    texts = "".join(file.read_text(encoding="utf-8") for file in folder.iterdir() if file.suffix != ".png")
    assert "0.3125" in texts and "0,3125" not in texts


@pytest.mark.parametrize("target", TARGETS)
def test_names_outside_ascii_are_kept_as_text(zoetrope, target):
    atlas = zoetrope.save_atlas("séquence 火/идёт 01", [speckles(0), speckles(1)])
    folder = atlas.parent / "вывод"
    zoetrope.run("export-shader", atlas, "--target", target, "-o", folder)
    assert all(file.name.isascii() for file in folder.iterdir())
    assert "идёт 01" in text_of(folder, "index.html" if target == "web" else "README.md")


def test_love_demonstration_runs_under_an_odd_name(zoetrope, export):
    title = 'main") os.exit(3) --\n\\ ]] 火'
    layer = {"id": 1, "name": title, "instance": 2, "sheet": {"files": ["hero.png"]}}
    document = zoetrope.write("odd.zoetrope", {"zoetrope": 1, "layers": [layer], "instances": [{"id": 2}]})
    folder, _ = export("love", file=[document])
    with (folder / "main.lua").open("a") as main:
        main.write("""
            function love.errorhandler(message) io.stderr:write(message) os.exit(1) end
            local draw = love.draw
            function love.draw()
                draw()
                io.open(love.filesystem.getSource() .. "/title.txt", "w"):write(love.window.getTitle())
                love.keypressed("escape")
            end""")
    with love_environment(zoetrope.folder) as env:
        run_love(folder, env)
    assert text_of(folder, "title.txt") == title


def test_a_source_is_never_overwritten(zoetrope, export):
    folder, _ = export("glsl")
    material = folder / "hero.frag"
    material.write_text("void surface(Fragment f, inout Surface s) {}")
    before = {file: file.read_bytes() for file in folder.iterdir()}
    words = ("export-shader", "hero.png", "--material", material, "--target", "glsl", "-o", folder)
    assert "hero.frag" in zoetrope.refusal(1, *words)
    assert {file: file.read_bytes() for file in folder.iterdir()} == before


def test_a_game_keeps_its_own_files(zoetrope, export):
    own = zoetrope.write("game/main.lua", "-- A year's work.")
    assert "main.lua" in zoetrope.refusal(1, "export-shader", "hero.png", "--target", "love", "-o", "game")
    assert list(own.parent.iterdir()) == [own] and own.read_text() == "-- A year's work."


@pytest.mark.parametrize("target", TARGETS)
def test_exporting_again_replaces_the_export(zoetrope, export, target):
    folder, _ = export(target)
    zoetrope.run("export-shader", "hero.png", "--set", "tint=0.3125,1,1,1", "--target", target, "-o", folder)
    assert "0.3125" in text_of(folder, "index.html" if target == "web" else "README.md")


def test_sheet_that_is_read_directly_stays_plain(zoetrope, export):
    source = "void surface(Fragment f, inout Surface s) { s.color = texture(u_sheet, f.uv); }"
    folder, said = export("love", "--material", zoetrope.write("whole.glsl", source))
    assert "plain texture" in said
    assert_close(load(folder / "hero_sheet.png"), load(folder.parent / "hero.png"), 0)


def test_a_failure_writes_nothing(zoetrope, export):
    folder, _ = export("love")
    (folder / "hero_sheet.png").unlink()
    (folder / "hero_sheet.png").mkdir()
    before = {file: file.is_dir() or file.read_bytes() for file in folder.iterdir()}
    words = ("export-shader", "hero.png", "--material", "lit", "--target", "love", "-o", folder)
    assert "hero_sheet.png" in zoetrope.refusal(1, *words)
    assert {file: file.is_dir() or file.read_bytes() for file in folder.iterdir()} == before


def test_material_that_does_not_compile_is_refused(zoetrope, export):
    zoetrope.write("broken.glsl", "void surface(Fragment f, inout Surface s) {\n    s.color = nothing;\n}")
    words = ("export-shader", "hero.png", "--material", "broken.glsl", "--target", "godot", "-o", "out")
    assert "broken.glsl:2" in zoetrope.refusal(1, *words)
    assert not (zoetrope.folder / "out").exists()


def test_unknown_target_is_a_wrong_command_line(zoetrope, export):
    assert "godot|unity" in zoetrope.refusal(
        2, "export-shader", "hero.png", "--target", "unreal", "-o", "out"
    )
