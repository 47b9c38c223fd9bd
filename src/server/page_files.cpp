#include "pearlwake/server/page_files.hpp"

#include "pearlwake/base/text.hpp"

namespace pearlwake::built_in {
std::string_view page_css();
std::string_view tileset_png();
std::string_view pressstart2p_ttf();
std::string_view pressstart2p_license_txt();
std::string_view opensans_ttf();
std::string_view opensans_license_txt();
}  // namespace pearlwake::built_in

namespace pearlwake::server {

PageFiles::PageFiles()
    : files_{{"/style.css", {built_in::page_css(), "text/css; charset=utf-8"}},
             {"/tileset.png", {built_in::tileset_png(), "image/png"}},
             {"/fonts/PressStart2P.ttf", {built_in::pressstart2p_ttf(), "font/ttf"}},
             {"/fonts/PressStart2P-LICENSE.txt", {built_in::pressstart2p_license_txt(), text_type}},
             {"/fonts/OpenSans.ttf", {built_in::opensans_ttf(), "font/ttf"}},
             {"/fonts/OpenSans-LICENSE.txt", {built_in::opensans_license_txt(), text_type}}} {
    for (auto& [path, file] : files_) file.version = std::to_string(hash_text(file.bytes));
}

Response PageFiles::answer(const Request& request) const {
    const File& file = files_.at(request.path);
    return tagged({Status::ok, std::string(file.bytes), file.content_type, {{"Cache-Control", "max-age=600"}}},
                  file.version, request);
}

}  // namespace pearlwake::server
