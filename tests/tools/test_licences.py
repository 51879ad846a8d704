import pytest

from tools.packaging.licences import licences

LINUX = ("pygame_ce.libs/libharfbuzz-672f7280.so.0.61430.0", "libsndfile-b31f7dcd.so.1.0.37")
OTHERS = ("SDL2.dll", "libz.1.3.1.zlib-ng.dylib", "pygame/base.cpython-311-darwin.so", "map.json")


def test_the_list_holds_what_is_bundled_and_nothing_else():
    text = licences([*LINUX, *OTHERS])
    index = text[: text.index("####")]
    assert [line.split(":")[0] for line in index.splitlines()[4:] if line[:1].strip()] == [
        *("HarfBuzz", "libsndfile", "SDL", "zlib"),
    ]
    assert "Source: https://github.com/libsndfile" in index
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text and "# brotli" not in text


def test_a_library_with_no_notice_stops_the_build():
    with pytest.raises(SystemExit, match=r"libglib-2\.0\.so\.0"):
        licences([*LINUX, "libglib-2.0.so.0"])
