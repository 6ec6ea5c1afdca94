import io
import zipfile

import pytest
from PIL import Image

from game.storage.files import StorageError
from game.ui.art import Art, Live, scans

ARAGORN, ARAGORN_ID = "01001", "51223bd0-ffd1-11df-a976-0801200c9001"
STAGE, STAGE_ID = "01119", "51223bd0-ffd1-11df-a976-0801200c9119"
MAGENTA, CYAN = (255, 0, 255), (0, 255, 255)


def picture(colour=MAGENTA, size=(143, 200), kind="PNG"):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, kind)
    return file.getvalue()


def pack(path, members, packing=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", packing) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return str(path)


def shows(surface, colour):
    return tuple(surface.get_at((surface.width // 2, surface.height // 3)))[:3] == pytest.approx(colour, abs=6)


@pytest.fixture
def art(tmp_path):
    return Art(1, tmp_path / "cache", painter="caller")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "scans" / "Core Set").mkdir(parents=True)
    return tmp_path / "scans"


@pytest.mark.parametrize(
    "name",
    [
        "01001.png",
        "Core Set/01001.PNG",
        "01001 - Aragorn.png",
        "01001_Aragorn.png",
        "20001.png",
        f"{ARAGORN_ID.upper()}.png",
    ],
)
def test_a_picture_is_matched_by_code_reprint_or_octgn_id(art, card, folder, name):
    (folder / name).write_bytes(picture())
    assert art.use_pictures(str(folder)) == 1
    assert all(shows(art.face(card(ARAGORN), kind=kind), MAGENTA) for kind in ("table", "tile", "zoom"))


def test_a_name_after_the_code_is_not_taken_for_a_side(art, card, folder):
    (folder / "01050 A Test of Will.png").write_bytes(picture())
    (folder / "01031 Beorn.png").write_bytes(picture())
    art.use_pictures(str(folder))
    assert set(art.gallery.scans) == {("01050", False), ("01031", False)}


def test_an_image_pack_gives_each_side_of_a_quest_its_picture(art, card, folder):
    sides = {
        f"game/Sets/core/Cards/{STAGE_ID}{side}.jpg": picture(colour, (200, 143), "JPEG")
        for side, colour in (("", MAGENTA), (".B", CYAN))
    }
    for place in (pack(folder / "core.o8c", sides), str(folder)):
        assert art.use_pictures(place) == 1
        assert shows(art.face(card(STAGE), Live(face_up=False), "zoom"), MAGENTA)
        assert shows(art.face(card(STAGE), kind="zoom"), CYAN)
        assert art.face(card(STAGE), kind="upright").size == art.card_size(card(STAGE), "upright")


def test_live_numbers_stay_on_top_and_ours_come_back_when_asked(art, card, folder, pixels):
    ours = pixels(art.face(card(ARAGORN)))
    (folder / "01001.png").write_bytes(picture())
    art.use_pictures(str(folder))
    lives = (Live(), Live(damage=1), Live((("attack", 5),)))
    assert len({pixels(art.face(card(ARAGORN), live, kind)) for live in lives for kind in ("table", "zoom")}) == 6
    art.use_pictures(None)
    assert pixels(art.face(card(ARAGORN))) == ours


@pytest.mark.parametrize("data", [b"", b"not a picture", picture()[:60], picture(size=(400, 400))], ids=len)
def test_a_broken_or_oversized_picture_falls_back_to_ours(art, card, folder, pixels, monkeypatch, data):
    monkeypatch.setattr(scans, "PIXEL_LIMIT", 100_000)
    ours = pixels(art.face(card(ARAGORN), kind="zoom"))
    (folder / "01001.png").write_bytes(data)
    art.use_pictures(str(folder))
    assert pixels(art.face(card(ARAGORN), kind="zoom")) == ours


def test_no_name_in_a_pack_becomes_a_file(art, card, folder, tmp_path):
    art.use_pictures(pack(folder / "odd.o8c", {"../../01001.png": picture(), "../note.txt": b"x"}))
    assert shows(art.face(card(ARAGORN)), MAGENTA)
    outside = [path.name for path in tmp_path.rglob("*") if path.is_file() and path.parent.name != "cache"]
    assert outside == ["odd.o8c"]


def test_a_member_that_would_swell_past_the_limit_is_never_read(art, folder, monkeypatch):
    monkeypatch.setattr(scans, "PICTURE_LIMIT", 10_000)
    assert art.use_pictures(pack(folder / "big.o8c", {"01001.png": picture(), "01002.png": bytes(10_001)})) == 1


def test_a_place_without_usable_pictures_is_refused_with_its_cause(art, card, folder, tmp_path, monkeypatch):
    art.use_pictures(pack(tmp_path / "good.o8c", {"01001.png": picture()}))
    (tmp_path / "text.o8c").write_text("hello")
    monkeypatch.setattr(scans, "FILE_LIMIT", 2)
    for place, cause in (
        (tmp_path / "nowhere", "no folder or image pack"),
        (folder, "holds no picture"),
        (tmp_path / "text.o8c", "not an image pack"),
        (pack(tmp_path / "many.o8c", dict.fromkeys("abc", b"")), "more than the limit"),
        (tmp_path, "more than the limit"),
    ):
        with pytest.raises(StorageError, match=cause):
            art.use_pictures(str(place))
    assert shows(art.face(card(ARAGORN)), MAGENTA)


def test_of_several_pictures_of_a_card_the_last_counts_and_a_card_that_the_game_lacks_does_not(art, card, folder):
    for name, colour in (("01001 - a.png", CYAN), ("01001 - b.png", MAGENTA), ("99999.png", CYAN)):
        (folder / name).write_bytes(picture(colour))
    assert art.use_pictures(str(folder)) == 1
    assert shows(art.face(card(ARAGORN)), MAGENTA)
