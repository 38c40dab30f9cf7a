"""Pivots, polygons, mirrored frames and maps, from descriptors as their own tools write them."""

import json
import plistlib

import numpy as np
import pytest
from harness import assert_close, flat, load, speckles

RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)


def box(x, y, w, h):
    return {"x": x, "y": y, "w": w, "h": h}


def xml(zoetrope, rows, element="SubTexture", name="page.xml"):
    lines = [f"<{element} " + " ".join(f'{k}="{v}"' for k, v in row.items()) + "/>" for row in rows]
    return zoetrope.write(name, '<TextureAtlas imagePath="page.png">' + "".join(lines) + "</TextureAtlas>")


def plist(zoetrope, frames):
    return zoetrope.write(
        "page.plist", plistlib.dumps({"frames": frames, "metadata": {"format": 3}}).decode()
    )


def played(zoetrope, *words):
    zoetrope.run("export", *words, "-o", "out/%d.png")
    return [load(path) for path in sorted((zoetrope.folder / "out").glob("*.png"))]


def placed(art, x, y, width, height):
    return np.pad(art, ((y, height - y - art.shape[0]), (x, width - x - art.shape[1]), (0, 0)))


# Frames of 4x4 and 8x8, with pivots at 1,4 and 6,2.
PIVOTS = {
    "pivot": lambda z: z.write("page.json", {"frames": {
        "a0": {"frame": box(0, 0, 4, 4), "pivot": {"x": 0.25, "y": 1}},
        "a1": {"frame": box(4, 0, 8, 8), "pivot": {"x": 0, "y": 0}, "anchor": {"x": 0.75, "y": 0.25}}}}),
    "cocos2d": lambda z: plist(z, {
        "a0": {"textureRect": "{{0,0},{4,4}}", "anchor": "{0.25,0}"},
        "a1": {"textureRect": "{{4,0},{8,8}}", "anchor": "{0.75,0.75}"}}),
    "starling": lambda z: xml(z, [
        {"name": "a0000", "pivotX": 1, "pivotY": 4} | box(0, 0, 4, 4),
        {"name": "a0001", "pivotX": 6, "pivotY": 2} | box(4, 0, 8, 8)]),
    "generic": lambda z: xml(z, [
        {"n": "a0", "pX": 0.25, "pY": 1} | box(0, 0, 4, 4),
        {"n": "a1", "pX": 0.75, "pY": 0.25} | box(4, 0, 8, 8)], "sprite"),
}  # fmt: skip


@pytest.mark.parametrize("kind", PIVOTS)
def test_frames_are_drawn_with_their_pivots_on_one_point(zoetrope, kind):
    page = speckles(1, 12, 8)
    zoetrope.save("page.png", page)
    file = PIVOTS[kind](zoetrope)
    got = [(frame["page"], frame["rect"], frame["pivot"]) for frame in zoetrope.info(file)["frames"]]
    assert got == [(0, [0, 0, 4, 4], [1, 4]), (0, [4, 0, 8, 8], [6, 2])]
    small, large = played(zoetrope, file)
    assert_close(small, placed(page[:4, :4], 5, 0, 9, 10), 0)
    assert_close(large, placed(page[:, 4:], 0, 2, 9, 10), 0)


def test_sparrow_counts_from_the_top_left_and_a_symbol_shares_its_first_pivot(zoetrope):
    page = speckles(1, 12, 8)
    zoetrope.save("page.png", page)
    rects = [box(0, 0, 4, 4), box(4, 0, 8, 8)]
    rows = [{"name": f"{symbol}000{i}"} | rects[i] for symbol in ("Slash", "Slash2") for i in range(2)]
    rows[2] |= {"pivotX": 3, "pivotY": 1}
    file = xml(zoetrope, rows)
    assert [frame["pivot"] for frame in zoetrope.info(file)["frames"]] == [[0, 0], [0, 0], [3, 1], [3, 1]]
    assert_close(played(zoetrope, file, "--clip", "Slash")[0], placed(page[:4, :4], 0, 0, 8, 8), 0)


def test_animates_names_keep_their_symbols_apart_but_a_long_count_is_one_clip(zoetrope):
    zoetrope.save("page.png", flat(RED, 1, 1))
    symbols = ["Symbol 1 instance 1", "Symbol 1 instance 2", "hit1", "hit10", "idle"]
    names = [f"{symbol}{i:04}" for symbol in symbols for i in range(2)]
    names += ["take9999", "take10000", "take10001", "shot_00001", "shot_00002"]
    file = xml(zoetrope, [{"name": name} | box(0, 0, 1, 1) for name in names])
    got = {clip["name"]: len(clip["frames"]) for clip in zoetrope.info(file)["clips"]}
    assert got == dict.fromkeys([*symbols, "shot"], 2) | {"take": 3}
    zoetrope.render(file, "--clip", "Symbol 1 instance")  # As a document of 0.2.0 calls it.


@pytest.mark.parametrize("rotated", [False, True])
@pytest.mark.parametrize("flips", ["X", "Y", "XY"])
def test_flixels_flips_mirror_the_whole_frame(zoetrope, flips, rotated):
    art = speckles(2, 5, 3)
    stored = np.rot90(art, -1) if rotated else art
    zoetrope.save("page.png", stored)
    row = {"name": "a", "rotated": str(rotated).lower()} | box(0, 0, *stored.shape[1::-1])
    row |= {"frameX": -1, "frameY": -2, "frameWidth": 9, "frameHeight": 6} | {
        f"flip{it}": "true" for it in flips
    }
    want = np.flip(placed(art, 1, 2, 9, 6), ["YX".index(axis) for axis in flips])
    assert_close(zoetrope.render(xml(zoetrope, [row])), want, 0)


def test_art_past_its_stated_size_is_kept_but_clear_pixels_do_not_count(zoetrope):
    art = speckles(3, 6, 6)
    zoetrope.save("page.png", np.hstack([art, placed(art[:4, :4], 0, 0, 6, 6)]))
    frames = {
        name: {"frame": box(x, 0, 6, 6), "sourceSize": {"w": 4, "h": 4}} for name, x in [("a", 0), ("b", 6)]
    }
    file = zoetrope.write("page.json", {"frames": frames})
    assert [(it["width"], it["pivot"]) for it in zoetrope.info(file)["frames"]] == [(6, [2, 2]), (4, [2, 2])]
    assert_close(zoetrope.render(file, "--frame", "a"), art, 0)


@pytest.mark.parametrize("kind", ["json", "plist", "xml"])
def test_a_polygon_hides_its_neighbour_at_any_size(zoetrope, kind):
    y, x = np.mgrid[:16, :16]
    zoetrope.save("page.png", np.where((x + y <= 14)[..., None], RED, BLUE))
    corners = [[0, 0], [15.5, 0], [0, 15.5]]
    spaced = " ".join(str(it) for corner in corners for it in corner)
    file = {
        "json": lambda: zoetrope.write(
            "page.json",
            {"frames": {"a": {"frame": box(0, 0, 16, 16), "verticesUV": corners, "triangles": [[0, 1, 2]]}}},
        ),
        "plist": lambda: plist(
            zoetrope, {"a": {"textureRect": "{{0,0},{16,16}}", "verticesUV": spaced, "triangles": "0 1 2"}}
        ),
        "xml": lambda: zoetrope.write(
            "page.xml",
            f'<TextureAtlas><sprite n="a" x="0" y="0" w="16" h="16"><verticesUV>{spaced}</verticesUV>'
            "<triangles>0 1 2</triangles></sprite></TextureAtlas>",
        ),
    }[kind]()
    assert_close(zoetrope.render(file), np.where((x + y <= 14)[..., None], RED, 0), 0)
    for words in (["--scale", 0.25], ["--scatter", 9, "--size", "32x32", "--sprite-size", 8]):
        picture = zoetrope.render(file, *words)
        assert picture[..., 0].any() and not picture[..., 2].any()


@pytest.mark.parametrize("map_file", ["orb_n.png", "orb_n.json"])
def test_a_map_follows_its_own_atlas_by_name(zoetrope, map_file):
    shape = np.pad(flat((255, 255, 255), 4, 6), ((1, 1), (3, 1), (0, 0)))
    values = [speckles(seed, 8, 8) for seed in range(3)]
    zoetrope.save_atlas("orb", [shape] * 3)
    zoetrope.save("orb_n.png", np.vstack([values[2], np.rot90(values[0], -1), values[1]]))
    entries = {
        f"pose{index}_n.png": {"frame": box(0, 8 * row, 8, 8), "rotated": index == 0}
        for row, index in enumerate([2, 0, 1])
    }
    zoetrope.write("orb_n.json", {"frames": entries})
    source = """#param map shown #000000
        void surface(Fragment f, inout Surface s) { s.color = sampleMap(u_shown, f, f.uv); }"""
    material = zoetrope.write("show.glsl", source)
    frames = played(zoetrope, "orb.json", "--material", material, "--set", f"shown={map_file}")
    for got, want in zip(frames, values, strict=True):
        assert_close(got[1:7, 3:7], want[1:7, 3:7], 0)


def test_a_gamemaker_sprite_keeps_its_order_timing_and_origin(zoetrope):
    ids = ["c0", "a0", "b0"]
    for seed, name in enumerate(ids):
        zoetrope.save(f"run/{name}.png", speckles(seed))
    keys = [{"Length": 1 + i, "Channels": {"0": {"Id": {"name": name}}}} for i, name in enumerate(ids)]
    sequence = {
        "playbackSpeed": 20,
        "xorigin": 8,
        "yorigin": 12,
        "tracks": [{"keyframes": {"Keyframes": keys}}],
    }
    new = {
        "resourceType": "GMSprite",
        "name": "a,}",
        "frames": [{"name": it} for it in ids],
        "sequence": sequence,
    }
    old = {"modelName": "GMSprite", "frames": [{"id": it} for it in ids], "xorig": 8, "yorig": 12}
    old |= {"playbackSpeed": 0.25, "playbackSpeedType": 1}
    for sprite, durations in [(new, [50, 100, 150]), (old, [1000 / 15] * 3)]:
        zoetrope.write("run/run.yy", json.dumps(sprite).replace("]", ",]"))
        for words in (["run"], ["run/run.yy"], [f"run/{name}.png" for name in sorted(ids)]):
            info = zoetrope.info(*words)
            assert [(it["name"], it["pivot"]) for it in info["frames"]] == [
                (f"{it}.png", [8, 12]) for it in ids
            ]
            assert info["clips"][0]["durations_ms"] == pytest.approx(durations)


GOOD = {"frames": {"a": {"frame": box(0, 0, 8, 8)}}}


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("page.json", json.dumps(GOOD)[:-1], "page.json is not used: broken JSON"),
        ("page.xml", "<TextureAtlas><SubTexture", "page.xml is not used: broken XML"),
        ("page.json", GOOD | {"meta": {"image": "other.png"}}, "names another image"),
        ("page.json", GOOD | {"meta": {"size": {"w": 16, "h": 16}}}, "made for an image of 16x16"),
        ("page.json", {"frames": {"a": {"frame": box(4, 0, 8, 8)}}}, "'a' partly outside"),
        ("page.json", {"hit points": 3}, None),
    ],
)
def test_a_descriptor_that_is_broken_or_disagrees_is_named_by_every_command(zoetrope, name, content, said):
    zoetrope.save("page.png", flat(RED, 8, 8))
    zoetrope.save("other.png", flat(BLUE, 8, 8))
    zoetrope.write(name, content)
    warned = zoetrope.attempt("render", "page.png", "-o", "out.png").stderr
    assert said in warned and said in zoetrope.run("info", "page.png") if said else not warned


def test_sparrow_takes_the_image_of_its_own_name_as_engines_do(zoetrope):
    zoetrope.save("page.png", flat(BLUE, 8, 8))
    zoetrope.save("mine.png", flat(RED, 8, 8))
    xml(zoetrope, [{"name": "a"} | box(0, 0, 4, 4)], name="mine.xml")
    for file in ("mine.xml", "mine.png"):
        assert_close(zoetrope.render(file), flat(RED, 4, 4), 0)


@pytest.mark.parametrize(
    ("content", "said"),
    [({"AN": {}}, "Adobe Animate"), ({"skeleton": {}, "bones": []}, "Spine"), ("<svg/>", "SVG")],
)
def test_other_files_among_atlases_are_named_as_what_they_are(zoetrope, content, said):
    assert said in zoetrope.refusal(1, "info", zoetrope.write("thing.json", content))
