import re

from bedside.service.packs.own import build_own_pack
from bedside.service.workspaces.operations import default_workspace
from tests.packs.own_tables import BENEFITS, pack_file
from tests.standins import scripted


def test_own_pack_and_its_runs_are_shown_to_their_workspace(
    database, bedside, serve, visitor, visitor_as, tmp_path
):
    table = [*BENEFITS, ["<b>Bronze</b>", "Specialist", "$90"]]
    built = build_own_pack(default_workspace(database), pack_file(tmp_path, table))
    url = serve(scripted.agent("It is **$40**.")).url
    for path in ("old", "new"):
        bedside("pack", "run", "benefits", "--agent-url", f"{url}/{path}/v1?token=s3cret")

    listing = visitor.get("/app/packs").text
    assert "/old/v1" in listing and "/new/v1" in listing and "s3cret" not in listing
    pack, run = f"/app/packs/benefits/{built.version}", re.search(r"/app/pack-runs/[\w-]+", listing)[0]
    for page in (visitor.get(pack).text, visitor.get(f"{run}?tag=copay").text):
        assert "benefits.csv, row 3" in page and "$1,070.50" in page and "<b>Bronze" not in page
    assert "It is $40." in visitor.get(run).text
    assert visitor.get(f"{run}?tag=unknown").status_code == 404
    outsider = visitor_as(workspace="other")
    assert "benefits" not in outsider.get("/app/packs").text
    assert (outsider.get(pack).status_code, outsider.get(run).status_code) == (400, 404)
