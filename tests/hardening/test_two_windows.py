"""Two real windows share one settings folder, which starts out corrupt, and lose nothing."""

import desktop
from desktop import eventually
from harness import sheet_of, speckles


def test_both_keep_their_unsaved_work_when_killed(zoetrope):
    zoetrope.write("config/zoetrope/window.json", '{"width": 1e300, "left_column": [')
    zoetrope.write("state/zoetrope/recent.json", "\0" * 100)
    zoetrope.write("state/zoetrope/recovery/1.json", {"document": {"zoetrope": 1, "layers": 7}})
    zoetrope.save("sheet.png", sheet_of([speckles(i) for i in range(4)], 4))
    columns = {"a.zoetrope": 2, "b.zoetrope": 8}
    for name in columns:
        zoetrope.run("export", "sheet.png", "--grid", "4x1", "--fps", 0, "-o", name)
    recovery = zoetrope.folder / "state/zoetrope/recovery"

    def copies():
        return len(list(recovery.glob("??*.json")))

    with desktop.display() as screen:
        with desktop.window(zoetrope, screen, "a.zoetrope") as first:
            first.enter("Sheet/Columns value", 2)
            assert eventually(lambda: copies() == 1)
            with desktop.window(zoetrope, screen, "b.zoetrope") as second:
                second.enter("Sheet/Columns value", 8)
                assert eventually(lambda: copies() == 2)
                first.process.kill()
                second.process.kill()

        for left in (1, 0):
            with desktop.window(zoetrope, screen) as later:
                later.click("Recover unsaved work/Recover")
                assert eventually(lambda: later.title().startswith("*"))
                later.press("ctrl+s")
                assert eventually(lambda left=left: copies() == left)

    assert {name: zoetrope.info(name)["grid"]["columns"] for name in columns} == columns
