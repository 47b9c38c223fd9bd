#include "pearlwake/base/toml.hpp"

#include "pearlwake/base/json_limits.hpp"
#include "pearlwake/base/text.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

using namespace pearlwake;

namespace {

std::string toml_refusal(std::string_view text) {
    return test::refusal_of([&] { Toml({text, "f"}); });
}

std::string times(int count, std::string_view piece) {
    std::string text;
    for (; count > 0; --count) text += piece;
    return text;
}

}  // namespace

TEST_CASE("TOML past a limit is refused, and the limit is named") {
    const std::string dotted = times(40'000, "a.") + "a";
    for (const std::string& text :
         {dotted + "=1", "[" + dotted + "]", "[[" + dotted + "]]", "x={" + dotted + "=1}", "x=" + times(40'000, "["),
          "x=" + times(40'000, "{a="), times(40'000, "'a' . ") + "a=1"}) {
        CAPTURE(text.substr(0, 20));
        CHECK(test::mentions(toml_refusal(text), "limit of 16 levels"));
    }
    CHECK(
        test::mentions(toml_refusal(times(2001, "[[a]]\n")), "f:2001:1: error: this is over the limit of 2000 tables"));
    CHECK(test::mentions(toml_refusal(times(1 << 20, "#\n")), "limit of 1 MiB"));
    CHECK(toml_refusal("x = '" + dotted + "' # " + dotted).empty());
}

TEST_CASE("what the TOML library cannot be trusted with never reaches it") {
    for (const std::string_view text :
         {"[", "[=", "[[#", "[ \n", "[.]", "a=[}", "a=[1,}", "é=1", "a=é", "a=1é", "a=1979-05-27T", "a=[1979-05-27 1,]",
          "a=1e300", "a=-9223372036854775808", "a=\"\"\"\\é\"\"\"", "a=\"\"\"\\\n é\"\"\"", "a=\v"}) {
        CAPTURE(text);
        CHECK_FALSE(first_toml_statement(text).fault.empty());
    }
}

TEST_CASE("every kind of TOML value is read") {
    CHECK(toml_refusal("a.'b' = [1979-05-27 07:32:00.5+01:00, 07:32:00, -0.5, 1_0e0, 0o7, 0b1, 0xfF, # c\n"
                       "  true, {d = 'é', e = [], f = {}}, \"\\\\\", \"\\\"\",\n]\n"
                       "g = \"\"\"x \\\n y é\"\"\"\"\"\n[ h . i ]\n[[j]]\r\n")
              .empty());
}

TEST_CASE("a slip in TOML is named in plain words, at its place") {
    const auto [text, place, words] = GENERATE(table<std::string, std::string, std::string>({
        {"name = My First # x", "f:1:8:", "as in \"My First\""},
        {"name = \u201CReef\u201D", "f:1:8:", "curly quote"},
        {"name = \"Reef\u201D", "f:1:8:", "straight quote"},
        {"\ntime = 6s", "f:2:8:", "as in \"6s\""},
        {"time = 3 ticks", "f:1:10:", "in quotes"},
        {"colour = #ff0000", "f:1:10:", "a colour goes in quotes"},
        {"on = True", "f:1:6:", "small letters"},
        {"score = 10,000", "f:1:11:", "no comma"},
        {"```toml\na = 1", "f:1:1:", "code fence"},
        {"name: Reef", "f:1:5:", "key = value"},
        {"a = [1,\nb = 2", "f:1:5:", "never closed"},
        {"name = \"caf\xE9\"", "f:1:12:", "not UTF-8"},
    }));
    CAPTURE(toml_refusal(text));
    CHECK(toml_refusal(text).starts_with(place));
    CHECK(test::mentions(toml_refusal(text), words));
}

TEST_CASE("a comment's bytes and a no-break space cost nothing") {
    const Toml document({"# r\xE9glages\x01\n; \xFF\na\u00A0=\u00A0[1, # \xE9\n2]\nb = '\u00A0#' # \xE9"});
    CHECK(document.root()["a"][1] == 2);
    CHECK(document.root()["b"] == "\u00A0#");
}

TEST_CASE("setting a TOML key leaves all else byte for byte") {
    const std::string text = "# \xE9\n'a' = [1,\n 2]  # \xFF\noops\nb = \"open\n\n[t]\nc = 1";
    CHECK(with_toml_value(text, "a", "3") == "# \xE9\na = 3  # \xFF\noops\nb = \"open\n\n[t]\nc = 1");
    CHECK(with_toml_value(text, "a", "") == "# \xE9\noops\nb = \"open\n\n[t]\nc = 1");
    CHECK(with_toml_value(text, "b", "4").ends_with("oops\nb = 4\n\n[t]\nc = 1"));
    CHECK(with_toml_value(text, "c", "5").ends_with("b = \"open\nc = 5\n\n[t]\nc = 1"));
    CHECK(with_toml_value("a = 1", "b", "2") == "a = 1\nb = 2\n");
}

TEST_CASE("deep JSON is refused, but brackets in its strings do not count") {
    CHECK(test::mentions(test::refusal_of([] { check_json_depth(times(17, "["), "f"); }), "f:1:17:"));
    CHECK_NOTHROW(check_json_depth("[\"\\\"" + times(17, "[") + "\"]", "f"));
}

TEST_CASE("a colour is a hash and six hexadecimal digits") {
    CHECK(parse_hex_colour("#Ff8a70") == 0xFF8A70U);
    for (const std::string_view text : {"", "#fff", "ff8a700", "#ff8a7g", "#-f8a70"}) CHECK(!parse_hex_colour(text));
}
