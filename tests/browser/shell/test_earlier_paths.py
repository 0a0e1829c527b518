"""A game that was written before the shell had folders still finds all that it imports."""

from app.api import assets, built

IMPORTED = {
    "afterwards/charts.js": "bar",
    "afterwards/fair/audit.js": "firstPlayer",
    "afterwards/page.js": "episode",
    "afterwards/story/race.js": "raceChart",
    "afterwards/story/teller.js": "firstFew greatest leadWords times",
    "shell/api.js": "address messageOf pictureAddress randomHex request",
    "shell/controls.js": "button choiceGroup hint icon iconButton ledger named pieceImage stepper",
    "shell/dialogs.js": "askFirst isSheetOpen openSheet",
    "shell/dom.js": "h remembered say textOf",
    "shell/drag.js": "draggable",
    "shell/furniture.js": "afterwards badge furnished tool",
    "shell/invite.js": "linkRow",
    "shell/notices.js": "toast",
    "shell/numbers.js": "readWholeNumber",
    "shell/options.js": "optionButtons optionFor",
    "shell/playback.js": "Playback",
    "shell/preferences.js": "prefer preferences",
    "shell/preview.js": "Preview",
    "shell/prose.js": "b folded grid keysChapter list p",
    "shell/screen.js": "andRedraw redraw redrawAfterPaint redrawNow",
    "shell/session.js": "sameAction",
    "shell/sound.js": "noise tone",
    "shell/table.js": "BaseTable",
    "shell/travel.js": "centreOf travel",
    "shell/wording.js": "count listed",
}
RENAMED = {"remembered": "memo", "furnished": "withFrame", "afterwards": "endButtons"}

NOT_THE_SAME = """async ([folder, path, names]) => {
  const earlier = await import(`${folder}/${path}`);
  const sdk = await import(`${folder}/${path.split("/")[0]}/sdk.js`);
  return names.filter(([was, now]) => earlier[was] === undefined || earlier[was] !== sdk[now]);
}"""


def test_each_earlier_path_gives_the_very_things_that_the_sdk_does(devices, server, monkeypatch):
    # A game that has been added is not among the built files, so its pages load the sources.
    monkeypatch.setattr(built, "is_current", lambda: False)
    page = devices.open("laptop").page
    page.goto(f"{server.url}/rules/karuba")
    assert set(assets.MOVED_SCRIPTS) <= set(IMPORTED)
    for path, names in IMPORTED.items():
        pairs = [[name, RENAMED.get(name, name)] for name in names.split()]
        assert page.evaluate(NOT_THE_SAME, [f"/static/v-{assets.version()}", path, pairs]) == [], path
