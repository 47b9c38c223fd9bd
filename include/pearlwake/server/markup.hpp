// Text made safe for a page, an address or a header.
#pragma once

#include <string>
#include <string_view>

namespace pearlwake::server {

std::string escaped(std::string_view text);
// All but letters, digits, "-._~" and the bytes of `also_kept`.
std::string percent_encoded(std::string_view text, std::string_view also_kept = "");
// The Content-Disposition of a download. Whatever a file system might mind in `stem` becomes a hyphen.
std::string attachment(std::string_view stem, std::string_view extension);

}  // namespace pearlwake::server
