#include "pearlwake/view/canvas.hpp"

#include <cmath>
#include <utility>

#include "pearlwake/view/typesetter.hpp"

namespace pearlwake::view {

using platform::Rect;

namespace {

constexpr platform::Size least_layout{640, 480};
constexpr platform::Size upright_layout{360, 600};
constexpr platform::Size sideways_layout{640, 384};
constexpr double least_upright_shape = 1.3;   // height to width
constexpr double least_sideways_shape = 2.1;  // width to height

double scale_for(platform::Size pixels, platform::Size layout) {
    return std::min(std::max(pixels.width, 1) / static_cast<double>(layout.width),
                    std::max(pixels.height, 1) / static_cast<double>(layout.height));
}

int nearest_pixel(double place) {
    return static_cast<int>(std::floor(place + 0.5));
}

}  // namespace

Canvas::Canvas(Theme theme) {
    set_theme(std::move(theme));
    begin(least_layout);
}

Canvas::~Canvas() = default;

void Canvas::set_theme(Theme theme) {
    typesetter_.reset();
    theme_ = std::move(theme);
    sprites_ = std::make_unique<SpriteCache>();
    typesetter_ = std::make_unique<Typesetter>(theme_);
    frame_.begin(frame_.size(), colours().background);
}

bool Canvas::lacks_font() const {
    return typesetter_->lacks_font();
}

void Canvas::begin(platform::Size pixels) {
    if (pixels != frame_.size()) {
        typesetter_->forget_sizes();
        *sprites_ = {};
    }
    scale_ = scale_for(pixels, least_layout);
    is_narrow_ = false;
    taken_from_top_ = 0;
    if (is_new_scene_) sprites_->drop_large();
    sprites_->begin_frame();
    patch_store_.begin_frame(std::exchange(is_new_scene_, false));
    frame_.begin(pixels, colours().background);
}

void Canvas::suit_phones() {
    const platform::Size pixels = frame_.size();
    is_narrow_ = pixels.height >= pixels.width * least_upright_shape;
    if (!is_narrow_ && pixels.width < pixels.height * least_sideways_shape) return;
    const double scale = scale_for(pixels, is_narrow_ ? upright_layout : sideways_layout);
    taken_from_top_ *= scale_ / scale;
    scale_ = scale;
}

Box Canvas::bounds() const {
    Box whole = to_layout(frame_.bounds());
    whole.cut_top(taken_from_top_);
    return whole;
}

Box Canvas::take_top(double height) {
    const Box strip = bounds().cut_top(height);
    taken_from_top_ += height;
    return strip;
}

Box Canvas::to_layout(Rect area) const {
    return {area.x / scale_, area.y / scale_, area.width / scale_, area.height / scale_};
}

// Edges are rounded, not sizes, so that boxes which touch leave no gap.
Rect Canvas::to_pixels(Box box) const {
    const int x = nearest_pixel(box.x * scale_);
    const int y = nearest_pixel(box.y * scale_);
    return {x, y, nearest_pixel(box.right() * scale_) - x, nearest_pixel(box.bottom() * scale_) - y};
}

int Canvas::whole_pixels(double length) const {
    return length <= 0 ? 0 : std::max(1, nearest_pixel(length * scale_));
}

void Canvas::fill(Box box, Rgba colour, double radius) {
    Rect area = to_pixels(box);
    if (box.width > 0 && box.height > 0) area = {area.x, area.y, std::max(area.width, 1), std::max(area.height, 1)};
    rounded(area, colour, std::max(area.width, area.height), whole_pixels(radius));
}

void Canvas::outline(Box box, Rgba colour, double thickness, double radius) {
    rounded(to_pixels(box), colour, whole_pixels(thickness), whole_pixels(radius));
}

// No two pieces overlap, so that a translucent colour lies evenly.
void Canvas::rounded(Rect area, Rgba colour, int thickness, int radius) {
    if (area.empty()) return;
    const int shorter = std::min(area.width, area.height);
    const bool solid = 2 * thickness >= shorter;
    radius = std::min(radius, shorter / 2);
    if (!solid && radius > 0) radius = std::max(radius, thickness);
    const int cap = solid ? radius : thickness;
    const int side_top = std::max(radius, cap);
    const Rect middle{area.x, area.y + side_top, area.width, area.height - (2 * side_top)};
    for (const int y : {area.y, area.bottom() - cap}) {
        frame_.fill({area.x + radius, y, area.width - (2 * radius), cap}, colour);
    }
    if (solid) {
        frame_.fill(middle, colour);
    } else {
        for (const int x : {area.x, area.right() - cap}) frame_.fill({x, middle.y, cap, middle.height}, colour);
    }
    if (radius == 0) return;

    const Cutout& ring = sprites_->ring(radius, cap);
    const Rect outer_clip = frame_.clip();
    for (const int right : {0, 1}) {
        for (const int low : {0, 1}) {
            const Rect corner{area.x + (right * (area.width - radius)), area.y + (low * (area.height - radius)), radius,
                              radius};
            frame_.set_clip(corner.within(outer_clip));
            frame_.draw(ring.image, corner.x - (right * radius) + ring.x, corner.y - (low * radius) + ring.y, colour);
        }
    }
    frame_.set_clip(outer_clip);
}

// One fill for each run of pixels along the longer axis.
void Canvas::line(Spot from, Spot to, Rgba colour, double thickness) {
    const bool steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    if (steep) {
        from = {from.y, from.x};
        to = {to.y, to.x};
    }
    if (from.x > to.x) std::swap(from, to);
    const double slope = to.x > from.x ? (to.y - from.y) / (to.x - from.x) : 0;
    const int width = whole_pixels(thickness * std::hypot(1, slope));
    const int first = nearest_pixel(from.x * scale_);
    const int end = nearest_pixel(to.x * scale_);
    const auto edge = [&](int along) {
        return nearest_pixel((from.y * scale_) + ((along - first + 0.5) * slope) - (width / 2.0));
    };
    for (int start = first, along = first + 1; along <= end; ++along) {
        if (along < end && edge(along) == edge(start)) continue;
        const Rect run{start, edge(start), along - start, width};
        frame_.fill(steep ? Rect{run.y, run.x, run.height, run.width} : run, colour);
        start = along;
    }
}

void Canvas::sprite(Sprite sprite, Box box, Rgba tint, const Treatment& treatment) {
    place(theme_.tileset, theme_.area_of(sprite), box, tint, treatment);
}

void Canvas::glow(Spot centre, double radius, Rgba colour) {
    const int pixels = whole_pixels(radius);
    const Rect area = to_pixels({centre.x, centre.y, 0, 0}).inset(-pixels);
    if (colour.alpha == 0 || !area.meets(frame_.clip())) return;
    const Cutout& light = sprites_->glow(pixels);
    frame_.draw(light.image, area.x + light.x, area.y + light.y, colour);
}

void Canvas::beam(Box box, Direction way, Rgba colour) {
    const int width = whole_pixels(box.width);
    const int height = whole_pixels(box.height);
    const Cutout& light = is_horizontal(way) ? sprites_->beam(way, width, height) : sprites_->beam(way, height, width);
    const Rect area = to_pixels(box);
    frame_.draw(light.image, area.x + light.x, area.y + light.y, colour);
}

void Canvas::picture(const Image& image, Box box, Rgba tint) {
    if (!image.empty()) place(image, image.bounds(), box, tint);
}

// The size does not depend on the place, so that a moving sprite keeps its shape.
void Canvas::place(const Image& source, Rect part, Box box, Rgba tint, const Treatment& treatment) {
    const double zoom = std::min(box.width / part.width, box.height / part.height);
    const platform::Size size{whole_pixels(part.width * zoom), whole_pixels(part.height * zoom)};
    const Rect area{nearest_pixel((box.centre().x * scale_) - (size.width / 2.0) + 0.01),
                    nearest_pixel((box.centre().y * scale_) - (size.height / 2.0) + 0.01), size.width, size.height};
    if (tint.alpha == 0 || area.empty() || !area.meets(frame_.clip())) return;
    const Cutout& cutout = sprites_->scaled(source, part, size, treatment);
    frame_.draw(cutout.image, area.x + cutout.x, area.y + cutout.y, tint);
}

Lettering& Canvas::lettering_of(const TextStyle& style) {
    const double body_grid = style.size < 16 ? 8 : 12;
    return typesetter_->lettering(style.font, style.size * scale_, body_grid * scale_);
}

double Canvas::text(std::string_view text, Box box, const TextStyle& style) {
    return lettering_of(style).draw(frame_, text, to_pixels(box), style, false) / scale_;
}

double Canvas::paragraph(std::string_view text, Box box, const TextStyle& style) {
    Lettering& lettering = lettering_of(style);
    const int room = whole_pixels(box.width);
    const double top = box.y;
    for (bool last = false; !text.empty() && !last;) {
        const std::string_view line = lettering.take_line(text, room);
        const Box row = box.cut_top(line_height(style));
        last = box.height + 0.5 < row.height;
        lettering.draw(frame_, line, to_pixels(row), style, last && !text.empty());
    }
    return box.y - top;
}

double Canvas::text_width(std::string_view text, const TextStyle& style) {
    return lettering_of(style).width(text) / scale_;
}

double Canvas::paragraph_height(std::string_view text, double width, const TextStyle& style) {
    Lettering& lettering = lettering_of(style);
    int lines = 0;
    for (; !text.empty(); ++lines) lettering.take_line(text, whole_pixels(width));
    return lines * line_height(style);
}

double Canvas::line_height(const TextStyle& style) const {
    if (style.font == Font::heading) return style.size * 1.5;
    return style.size * (theme_.heading_font.empty() && theme_.body_font.empty() ? 1.1 : 1.4);
}

Canvas::Clip::Clip(Canvas& canvas, Box box) : frame_(canvas.frame_), outer_(frame_.clip()) {
    frame_.set_clip(canvas.to_pixels(box).within(outer_));
}

}  // namespace pearlwake::view
