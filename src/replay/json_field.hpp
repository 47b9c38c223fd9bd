// Checked access to the JSON of a replay. A fault is an InputError that names the file and the field.
#pragma once

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "pearlwake/base/diagnostic.hpp"

namespace pearlwake::replay {

using Json = nlohmann::json;

class Field {
public:
    Field(const Json& json, const std::string& file, std::string path = {})
        : json_(&json), file_(&file), path_(std::move(path)) {}

    [[noreturn]] void refuse(std::string_view what) const {
        throw InputError(*file_, fmt::format("the replay is damaged: \"{}\" {}", path_, what));
    }

    [[nodiscard]] Field at(const std::string& key) const {
        if (!json_->is_object()) refuse("must be an object");
        const auto found = json_->find(key);
        Field member(found == json_->end() ? *json_ : *found, *file_, path_.empty() ? key : path_ + "." + key);
        if (found == json_->end()) member.refuse("is missing");
        return member;
    }

    [[nodiscard]] std::vector<Field> list(std::size_t least, std::size_t most) const {
        if (!json_->is_array() || json_->size() < least || json_->size() > most) {
            refuse(least == most ? fmt::format("must be a list of {}", least)
                                 : fmt::format("must be a list of {} to {}", least, most));
        }
        std::vector<Field> items;
        items.reserve(json_->size());
        for (const Json& item : *json_) items.emplace_back(item, *file_, fmt::format("{}[{}]", path_, items.size()));
        return items;
    }

    template <class Number = int>
    [[nodiscard]] Number number(std::int64_t least, std::int64_t most) const {
        if (!json_->is_number_integer() || (json_->is_number_unsigned() && json_->get<std::int64_t>() < 0) ||
            json_->get<std::int64_t>() < least || json_->get<std::int64_t>() > most) {
            refuse(fmt::format("must be a whole number from {} to {}", least, most));
        }
        return static_cast<Number>(json_->get<std::int64_t>());
    }

    [[nodiscard]] const std::string& text() const {
        if (!json_->is_string()) refuse("must be a string");
        return json_->get_ref<const std::string&>();
    }

    [[nodiscard]] bool flag() const {
        if (!json_->is_boolean()) refuse("must be true or false");
        return json_->get<bool>();
    }

    [[nodiscard]] bool is_null() const { return json_->is_null(); }

private:
    const Json* json_;
    const std::string* file_;
    std::string path_;
};

}  // namespace pearlwake::replay
