import json

import facedown


def test_explain_adds_up_a_check_and_says_what_is_not_allowed(capsys):
    def explained(*cards):
        assert facedown.main(["explain", "skill", "fear", "stealth", *cards, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    assert explained("fear/lore", "--helper", "fear/stealth")["points"] == 2
    refused = explained("--helper", "joy/stealth")
    assert (refused["points"], "must have the emotion" in refused["reason"]) == (None, True)
