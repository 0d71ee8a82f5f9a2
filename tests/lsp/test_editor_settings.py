def length(editor, **options):
    return len(editor.show(**options)["sentences"])


def test_options_beat_settings_which_beat_the_config_file(edit, sumd, article):
    sumd.configure("ratio = 0.4")
    assert length(edit(article)) == 6
    editor = edit(article, settings={"sumd": {"sentences": 2}})
    assert (length(editor), length(editor, ratio=1)) == (2, 15)
    for settings, expected in [({"sumd": {"sentences": 4}}, 4), ({"sentences": 5}, 5), ({"other": {"x": 1}}, 5)]:
        editor.client.notify("workspace/didChangeConfiguration", {"settings": settings})
        assert length(editor) == expected


def test_settings_are_fetched_from_an_editor_that_does_not_send_them(edit, article):
    editor = edit(article, workspace={"configuration": True})
    editor.client.replies["workspace/configuration"] = [{"sentences": 7}]
    assert editor.client.wait_for("workspace/configuration") == {"items": [{"section": "sumd"}]}
    assert length(editor) == 7


def test_wrong_settings_get_a_message_and_a_working_server(edit, article):
    for settings, message in [({"sentence": 2}, "unknown setting"), ({"hover": 1}, "hover"), ({"words": -1}, "words")]:
        editor = edit(article, settings=settings)
        assert message in editor.heard("window/showMessage")[0]["message"]
        assert length(editor)


def test_a_client_that_draws_for_itself_gets_no_diagnostics(edit, article):
    editor = edit(article, settings={"diagnostics": False})
    assert editor.show()["dimmed"] and editor.hover("town floods")
    editor.choose("Clear summary")
    assert editor.client.heard == []
