// What the page's script does for the game. src/web/bridge.js defines these.
#pragma once

#include <cstddef>
#include <cstdint>

extern "C" {

// Rows of red, green, blue and alpha bytes.
void page_put_pixels(const std::uint32_t* pixels, int x, int y, int width, int height);
int page_canvas_width();
int page_canvas_height();

// Returns the request's number.
int page_request(const char* url, const char* json, std::size_t most_bytes, int milliseconds);
// Negative while it is on its way. Zero if no answer came, and the body then says why.
int page_answer_status(int request);
std::size_t page_answer_size(int request);
void page_copy_answer(int request, char* bytes);
void page_end_request(int request);

void page_ask_for_file();
void page_download(const char* name, const char* bytes, std::size_t size);
void page_offer_link(const char* maze, std::size_t size);
void page_toggle_fullscreen();
void page_copy_text(const char* text);
// Fetches a file that is too large to fetch for everyone.
void page_send_for(const char* file);
void page_fail(const char* cause);
}
