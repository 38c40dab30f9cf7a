"""Tags and slices in every mode of Aseprite's exporter, whose rules are modelled here."""

import itertools
import random
import struct
import zlib

import numpy as np
import pytest
from harness import assert_close, flat, speckles


def sprites_for(seed, count):
    """Each with its title, its length and its tags, which follow one another and leave no frame out."""
    chance = random.Random(seed)
    sprites = []
    for title in ["bat", "rat king", "slime2", "door"][:count]:
        tags, length = [], 0
        for name in chance.sample(["idle", "run", "attack1", "attack2", "die"], chance.randint(1, 4)):
            size = chance.randint(3, 5)
            tags.append((name, length, length + size - 1))
            length += size
        sprites.append((title, length, tags))
    return sprites


def export(sprites, pattern=None, layers=(None,), split_tags=False, empty=lambda frame: False):
    """The frames' names, and for each tag and layer the places of its frames in that list."""
    names, truth = [], {}
    for title, length, tags in sprites:
        for part, layer in itertools.product(tags if split_tags else [(None, 0, length - 1)], layers):
            default = "{title}" + " ({layer})" * bool(layer) + " #{tag}" * split_tags + " {frame}.aseprite"
            for number, frame in enumerate(range(part[1], part[2] + 1)):
                tag, first, _ = next(tag for tag in tags if tag[1] <= frame <= tag[2])
                if not empty(frame):
                    truth.setdefault((title, tag), {}).setdefault(layer, []).append(len(names))
                    words = {"title": title, "layer": layer, "tag": tag, "tagframe": frame - first}
                    names.append((pattern or default).format(frame=number, frame1=number + 1, **words))
    listed = [(title, tag) for title, _, tags in sprites for tag, _, _ in tags]
    return names, [frames for key in listed for frames in truth[key].values()]


def write(zoetrope, names, tags, **meta):
    zoetrope.save("page.png", speckles(1, len(names), 1))
    frames = [
        {"filename": name, "frame": {"x": x, "y": 0, "w": 1, "h": 1}, "duration": 100}
        for x, name in enumerate(names)
    ]
    listed = [{"name": name, "from": first, "to": last} for name, first, last in tags]
    return zoetrope.write("page.json", {"frames": frames, "meta": {"frameTags": listed} | meta})


def clips(zoetrope, *arguments, **meta):
    found = zoetrope.info(write(zoetrope, *arguments, **meta))["clips"]
    return {clip["name"]: clip["frames"] for clip in found if clip["name"] != "all"}


MODES = {
    "plain": {},
    "counted from one": {"pattern": "{title}_{frame1}"},
    "ignore empty": {"empty": lambda frame: frame % 4 == 1},
    "split layers": {"layers": ("body", "Layer 2")},
    "split layers, ignore empty": {"layers": ("body", "arm"), "empty": lambda frame: frame % 4 == 1},
    "split tags": {"split_tags": True},
    "split both": {"split_tags": True, "layers": ("body", "arm")},
    "tags in names": {"pattern": "{title}_{tag}:{tagframe}"},
    "tags in names, ignore empty": {"pattern": "{tag}_{tagframe}", "empty": lambda frame: frame % 4 == 1},
    "no separator": {"pattern": "{title}/{tag}{tagframe}"},
}


@pytest.mark.parametrize("count", [1, 4])
@pytest.mark.parametrize("mode", MODES)
def test_each_tag_gets_its_own_frames(zoetrope, mode, count):
    for seed in range(6):
        sprites = sprites_for(seed, count)
        names, want = export(sprites, **MODES[mode])
        tags = [tag for _, _, own in sprites for tag in own]
        assert list(clips(zoetrope, names, tags).values()) == want, (seed, names, tags)


def test_a_sprite_without_tags_is_passed_over(zoetrope):
    names = ["logo.aseprite", "key2.aseprite"]
    names += [f"{title} {i}.aseprite" for title, size in [("coin", 6), ("bat", 4)] for i in range(size)]
    assert clips(zoetrope, names, [("fly", 0, 1), ("die", 2, 3)]) == {"fly": [8, 9], "die": [10, 11]}


def test_an_outer_tag_holds_the_frames_that_are_named_after_inner_ones(zoetrope):
    names = ["idle_0", "idle_1", "windup_0", "windup_1", "attack_2", "attack_3"]
    own = [("attack", 0, 3), ("windup", 0, 1)]
    want = {"idle": [0, 1], "attack": [2, 3, 4, 5], "windup": [2, 3]}
    assert clips(zoetrope, names, [("idle", 0, 1), *own]) == want
    assert clips(zoetrope, names, [("idle", 0, 1), ("attack", 2, 5), ("windup", 2, 3)]) == want


def test_an_export_of_one_tag_names_the_others_as_absent(zoetrope):
    names = [f"hero #run {i}.aseprite" for i in range(3)]
    assert clips(zoetrope, names, [("idle", 0, 1), ("run", 2, 4)]) == {"run": [0, 1, 2]}
    assert "'idle'" in zoetrope.run("info", "page.json")


def test_versions_that_renumbered_their_tags_are_taken_at_their_word(zoetrope):
    names, tags = [f"imp {i}.aseprite" for i in (0, 2, 3, 4)], [("idle", 0, 1), ("run", 2, 3)]
    assert clips(zoetrope, names, tags, version="1.2.25-x64") == {"idle": [0, 1], "run": [2, 3]}


def test_other_tools_count_through_the_whole_list(zoetrope):
    names = [f"{part}_{i}" for part in ("a", "b") for i in range(2)]
    assert clips(zoetrope, names, [("idle", 0, 1), ("run", 2, 3)]) == {"idle": [0, 1], "run": [2, 3]}


def test_inner_padding_is_no_part_of_a_trimmed_frame(zoetrope):
    art = speckles(3, 5, 4)
    zoetrope.save("page.png", np.pad(art, ((3, 3), (3, 3), (0, 0))))
    frame = {
        "frame": {"x": 0, "y": 0, "w": 11, "h": 10},
        "spriteSourceSize": {"x": 2, "y": 1, "w": 5, "h": 4},
        "sourceSize": {"w": 8, "h": 8},
        "duration": 100,
    }
    picture = zoetrope.render(zoetrope.write("page.json", {"frames": {"a.ase": frame}}))
    assert_close(picture, np.pad(art, ((1, 3), (2, 1), (0, 0))), 0)


def text(words):
    return struct.pack("<H", len(words)) + words.encode()


def slice_chunk(name, *keys):
    """A key is its frame, its bounds and, in all or none, a pivot."""
    head = struct.pack("<3I", len(keys), 2 * (len(keys[0]) > 5), 0) + text(name)
    return 0x2022, head + b"".join(struct.pack(f"<{len(key)}i", *key) for key in keys)


def aseprite(zoetrope, pictures, slices):
    height, width = pictures[0].shape[:2]
    body = b""
    for picture in pictures:
        cel = struct.pack("<HhhBHh5xHH", 0, 0, 0, 255, 2, 0, width, height) + zlib.compress(picture.tobytes())
        layer = (0x2004, struct.pack("<6HB3x", 1, 0, 0, 0, 0, 0, 255) + text("art"))
        chunks = [(0x2005, cel)] if body else [layer, (0x2005, cel), *slices]
        data = b"".join(struct.pack("<IH", len(chunk) + 6, kind) + chunk for kind, chunk in chunks)
        body += struct.pack("<IHHH6x", len(data) + 16, 0xF1FA, len(chunks), 100) + data
    head = struct.pack("<I5HI", 128 + len(body), 0xA5E0, len(pictures), width, height, 32, 1)
    (zoetrope.folder / "art.aseprite").write_bytes(head.ljust(128, b"\0") + body)
    return "art.aseprite"


def test_numbered_slices_of_one_picture_play_on_their_pivots(zoetrope):
    picture = speckles(1, 12, 6)
    slices = [slice_chunk("spark1", (0, 0, 0, 4, 6, 2, 6)), slice_chunk("spark2", (0, 4, 1, 8, 4, 1, 3))]
    file = aseprite(zoetrope, [picture], slices)
    assert [frame["pivot"] for frame in zoetrope.info(file)["frames"][1:]] == [[2, 6], [1, 3]]
    assert_close(zoetrope.render(file, "--time", 0.15), picture[1:5, 4:], 0)


def test_slices_of_an_animation_are_clips_unless_they_are_hit_boxes(zoetrope):
    pictures = [speckles(seed, 8, 4) for seed in range(2)]
    props = [slice_chunk("torch", (0, 0, 0, 4, 4)), slice_chunk("flag", (0, 4, 0, 4, 4))]
    picture = zoetrope.render(aseprite(zoetrope, pictures, props), "--clip", "flag", "--time", 0.15)
    assert_close(picture, pictures[1][:, 4:], 0)

    hand = slice_chunk("hand", (0, 0, 0, 2, 2, 1, 1), (1, 3, 0, 2, 2, 1, 1))
    body = slice_chunk("body", (0, 1, 0, 6, 4, 3, 4))
    frames = zoetrope.info(aseprite(zoetrope, pictures, [hand, body]))["frames"]
    assert [frame["pivot"] for frame in frames] == [[4, 4], [4, 4]]


def test_an_empty_first_frame_is_no_problem_and_a_gap_is(zoetrope):
    def problems(*filled):
        pictures = [
            speckles(i, 4, 4) if drawn else flat((0, 0, 0, 0), 4, 4) for i, drawn in enumerate(filled)
        ]
        return [
            (it["kind"], it["frames"]) for it in zoetrope.info(aseprite(zoetrope, pictures, []))["problems"]
        ]

    assert problems(0, 1, 1, 0) == []
    assert problems(0, 1, 0, 1) == [("empty", [2])]
    assert problems(0, 0) == [("empty", [0, 1])]
