// Finds where a statement of TOML ends, and whether toml++ 3.3 can be trusted with it. That library overflows its stack
// on deep keys, and has undefined behaviour on a heading with no name, a '}' in a list, half a date, a huge number
// and most letters beyond ASCII that stand outside quotes.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "pearlwake/base/text.hpp"
#include "pearlwake/base/toml_source.hpp"

namespace pearlwake {
namespace {

bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 128;
}

bool is_key_letter(char byte) {
    return is_digit(byte) || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_' || byte == '-';
}

// No setting takes one, but an author may note the day in a key of their own.
bool is_date_or_time(std::string shape) {
    std::ranges::replace_if(shape, is_digit, '0');
    return shape == "0000-00-00" || shape.starts_with("0000-00-00T00:00:00") || shape.starts_with("00:00:00");
}

// Empty if `word` may stand as a value without quotes.
std::string fault_of_bare_value(std::string_view word, std::string_view rest_of_value) {
    if (word == "true" || word == "false" || is_date_or_time(std::string(word))) return {};
    std::string digits(word.substr(word.starts_with('-') || word.starts_with('+') ? 1 : 0));
    std::erase(digits, '_');
    if (digits.starts_with("0o") || digits.starts_with("0b")) digits[1] = '0';
    if (!digits.empty() && is_digit(digits.front())) {
        constexpr double largest = 1e18;
        char* end = nullptr;
        const double number = std::strtod(digits.c_str(), &end);
        if (*end == '\0') return std::abs(number) < largest ? "" : "this number is too large";
    }
    const std::string lowered = lower_case(word);
    if (lowered == "true" || lowered == "false") return fmt::format("write {} in small letters", lowered);
    constexpr std::size_t longest_shown = 60;
    return fmt::format("this is not a number, true or false; text goes in quotes, as in \"{}\"",
                       printable(trim(rest_of_value.substr(0, longest_shown))));
}

class StatementScanner {
public:
    explicit StatementScanner(std::string_view text) : text_(text) {}

    TomlStatement scan() && {
        while (at_ < text_.size() && found_.fault.empty() && (text_[at_] != '\n' || !open_.empty())) take_next();
        if (!open_.empty()) refuse_unclosed();
        const std::size_t last = found_.fault.empty() ? at_ : text_.find('\n');
        found_.text = text_.substr(0, std::min(last, text_.size() - 1) + 1);
        found_.plain += '\n';
        return std::move(found_);
    }

private:
    void refuse(std::size_t offset, std::string message) {
        if (!found_.fault.empty()) return;
        found_.fault = std::move(message);
        found_.fault_at = offset;
    }

    void refuse_unclosed() {
        refuse(first_opened_at_, fmt::format("this '{}' is never closed", text_[first_opened_at_]));
    }

    void keep(std::size_t length) {
        found_.plain += text_.substr(at_, length);
        at_ += length;
        found_.value_end = at_;
    }

    [[nodiscard]] std::string_view up_to(std::string_view ends) const {
        return text_.substr(at_, text_.find_first_of(ends, at_) - at_);
    }

    void take_next() {
        const char byte = text_[at_];
        const auto [letter, length] = first_code_point(text_.substr(at_));
        if (byte == '#' || (byte == ';' && starts_line_)) return skip_comment();
        if (byte == '\n' || byte == '\r' || is_space(letter)) {
            found_.plain += byte == '\n' ? '\n' : ' ';
            starts_line_ = starts_line_ || byte == '\n';
            at_ += length;
            return;
        }
        if (is_curly_quote(letter)) {
            refuse(at_, "this is a curly quote, as word processors type them; use straight ones (\")");
        } else if (letter == not_utf8) {
            refuse(at_, std::string(not_utf8_message));
        } else if (is_control(letter)) {
            refuse(at_, fmt::format("{} is a control character; remove it", name_of(letter)));
        } else if (byte == '"' || byte == '\'') {
            take_string();
        } else if (in_value_) {
            take_in_value(byte);
        } else {
            take_in_key(byte, letter);
        }
        starts_line_ = false;
    }

    void skip_comment() {
        if (in_value_ && open_.empty() && values_ == 0) {
            refuse(at_,
                   R"(the value is missing, since '#' starts a comment; a colour goes in quotes, as in "#ff8a70")");
        }
        at_ += up_to("\n").size();
    }

    void take_in_key(char byte, char32_t letter) {
        if (byte == '[' && found_.value_end == 0) return take_heading_start();
        if (text_.substr(at_).starts_with("```")) return refuse(at_, "this is a code fence; remove the line");
        if (byte == '}' && !open_.empty()) return close('{');
        if (byte == '.') {
            ++found_.tables;
            if (++dots_ >= max_toml_depth) return refuse_as_too_deep();
        } else if (byte == '=' && !found_.is_heading) {
            if (open_.empty()) found_.key = trim(found_.plain);
            if (open_.empty()) std::erase_if(found_.key, [](char mark) { return mark == '"' || mark == '\''; });
            in_value_ = true;
        } else if (!is_key_letter(byte) && (byte != ']' || !found_.is_heading)) {
            return refuse(at_, fmt::format("{} cannot stand here; a line is like key = value, and a comment starts "
                                           "with '#'",
                                           name_of(letter)));
        }
        keep(1);
    }

    void take_heading_start() {
        found_.is_heading = true;
        found_.tables = 1;
        keep(text_.substr(at_).starts_with("[[") ? 2 : 1);
        const std::size_t name = std::min(text_.find_first_not_of(" \t", at_), text_.size() - 1);
        if (!is_key_letter(text_[name]) && text_[name] != '"' && text_[name] != '\'') {
            refuse(at_, "a heading is a name in square brackets");
        }
    }

    void take_in_value(char byte) {
        if (byte == '[' || byte == '{') return open(byte);
        if (byte == ']' || byte == '}') return close(byte == ']' ? '[' : '{');
        if (byte == ',') {
            if (open_.empty()) return refuse(at_, "a number has no comma in it, and a list goes in [square brackets]");
            in_value_ = open_.back() == '[';
            values_ = dots_ = 0;
            return keep(1);
        }
        std::size_t end = at_;
        while (end < text_.size() && !ends_word(end)) ++end;
        const std::string_view word = text_.substr(at_, end - at_);
        const bool is_time_of_day = word.find(':') != std::string_view::npos && is_date_or_time(std::string(word));
        if (starts_line_ && trim(text_.substr(end, 2)).starts_with('=')) return refuse_unclosed();
        if (values_++ > 0 && !is_time_of_day) return refuse_second_value();
        const std::string_view rest = text_.substr(at_, 256);
        std::string fault =
            fault_of_bare_value(word, rest.substr(0, rest.find_first_of(open_.empty() ? "#\n" : ",]}#\n")));
        if (fault.empty() && !std::ranges::all_of(word, is_ascii)) fault = "this is not a date";
        if (!fault.empty()) return refuse(at_, std::move(fault));
        keep(word.size());
    }

    [[nodiscard]] bool ends_word(std::size_t offset) const {
        return std::string_view(",]}#\r\n").find(text_[offset]) != std::string_view::npos ||
               is_space(first_code_point(text_.substr(offset)).letter);
    }

    void refuse_second_value() {
        refuse(at_, open_.empty() ? "only a comment, which starts with '#', may follow the value; text or a time goes "
                                    "whole in quotes, as in \"3 ticks\""
                                  : "a comma is missing before this");
    }

    void refuse_as_too_deep() {
        refuse(at_, fmt::format("this is nested over the limit of {} levels", max_toml_depth));
    }

    void open(char bracket) {
        if (open_.empty()) first_opened_at_ = at_;
        open_ += bracket;
        if (std::ssize(open_) > max_toml_depth) return refuse_as_too_deep();
        in_value_ = bracket == '[';
        values_ = dots_ = 0;
        keep(1);
    }

    void close(char bracket) {
        if (!open_.ends_with(bracket)) return refuse(at_, fmt::format("there is no '{}' for this to close", bracket));
        open_.pop_back();
        in_value_ = true;
        values_ = 1;
        keep(1);
    }

    void take_string() {
        const char quote = text_[at_];
        const std::string triple(3, quote);
        const bool is_long = text_.substr(at_).starts_with(triple);
        values_ = in_value_ ? 1 : 0;
        for (std::size_t next = at_ + (is_long ? 3 : 1); next < text_.size() && (is_long || text_[next] != '\n');) {
            const auto [letter, length] = first_code_point(text_.substr(next));
            if (letter == not_utf8) return refuse(next, std::string(not_utf8_message));
            if (!is_long && text_[next] == quote) return keep(next + 1 - at_);
            if (text_.substr(next).starts_with(triple)) {
                // Up to two more quotes belong to the string.
                return keep(std::min({text_.find_first_not_of(quote, next), text_.size(), next + 5}) - at_);
            }
            if (letter == '\\' && quote == '"') {
                const std::size_t escaped = std::min(text_.find_first_not_of(" \t\r\n", next + 1), text_.size() - 1);
                if (!is_ascii(text_[escaped])) return refuse(next, R"(a backslash in quotes is written \\)");
                if (text_[escaped] == '"' || text_[escaped] == '\\') next += escaped == next + 1 ? 1 : 0;
            }
            next += length;
        }
        refuse(at_, fmt::format("this text never ends; close it with a straight quote ({})", quote));
    }

    std::string_view text_;
    std::size_t at_ = 0;
    TomlStatement found_;
    std::string open_;  // the brackets of a value
    std::size_t first_opened_at_ = 0;
    bool in_value_ = false;
    bool starts_line_ = true;
    int values_ = 0;  // since the last comma
    int dots_ = 0;    // in this key
};

}  // namespace

TomlStatement first_toml_statement(std::string_view text) {
    return StatementScanner(text).scan();
}

}  // namespace pearlwake
