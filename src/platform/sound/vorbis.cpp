#include "pearlwake/platform/vorbis.hpp"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cstdio>
#include <fstream>

namespace pearlwake::platform {
namespace {

std::size_t read_vorbis_bytes(void* bytes, std::size_t size, std::size_t count, void* source) {
    errno = 0;  // or the library takes the end of the file for an error
    std::istream& file = *static_cast<std::ifstream*>(source);
    file.read(static_cast<char*>(bytes), static_cast<std::streamsize>(size * count));
    file.clear();
    return static_cast<std::size_t>(file.gcount()) / size;
}

int seek_vorbis_bytes(void* source, ogg_int64_t offset, int whence) {
    std::istream& file = *static_cast<std::ifstream*>(source);
    file.clear();
    if (whence == SEEK_SET) return file.seekg(offset) ? 0 : -1;
    return file.seekg(offset, whence == SEEK_END ? std::ios::end : std::ios::cur) ? 0 : -1;
}

long tell_vorbis_bytes(void* source) {
    return static_cast<long>(static_cast<std::ifstream*>(source)->tellg());
}

}  // namespace

struct VorbisFile::Decoder {
    std::ifstream file;
    OggVorbis_File vorbis{};
    // Decoding a fifth of a second or more at a time finds the library's tables still in the processor's cache.
    std::array<std::int16_t, 16384> decoded{};
    std::span<const std::int16_t> unread;

    void decode_more();
};

void VorbisFile::Decoder::decode_more() {
    constexpr int is_big_endian = std::endian::native == std::endian::big ? 1 : 0;
    std::size_t done = 0;
    while (done < decoded.size()) {
        const auto room = static_cast<int>(std::span(decoded).subspan(done).size_bytes());
        char* target = reinterpret_cast<char*>(&decoded[done]);
        const long bytes = ov_read(&vorbis, target, room, is_big_endian, sizeof(std::int16_t), 1, nullptr);
        if (bytes == OV_HOLE) continue;
        if (bytes <= 0) break;
        done += bytes / sizeof(std::int16_t);
    }
    unread = std::span(decoded).first(done);
}

VorbisFile::VorbisFile() : decoder_(std::make_unique<Decoder>()) {}

VorbisFile::~VorbisFile() {
    ov_clear(&decoder_->vorbis);
}

std::unique_ptr<VorbisFile> VorbisFile::open(const Path& file) {
    if (std::error_code unreadable; !std::filesystem::is_regular_file(file, unreadable)) return nullptr;
    auto opened = std::make_unique<VorbisFile>();
    Decoder& decoder = *opened->decoder_;
    decoder.file.open(file, std::ios::binary);
    const ov_callbacks callbacks{read_vorbis_bytes, seek_vorbis_bytes, nullptr, tell_vorbis_bytes};
    if (!decoder.file || ov_open_callbacks(&decoder.file, &decoder.vorbis, nullptr, 0, callbacks) != 0) return nullptr;
    if (ov_streams(&decoder.vorbis) != 1 || opened->channels() > 2 || opened->frames() <= 0) return nullptr;
    return opened;
}

int VorbisFile::rate() const {
    return static_cast<int>(ov_info(&decoder_->vorbis, 0)->rate);
}

int VorbisFile::channels() const {
    return ov_info(&decoder_->vorbis, 0)->channels;
}

std::int64_t VorbisFile::frames() const {
    return ov_pcm_total(&decoder_->vorbis, 0);
}

std::int64_t VorbisFile::position() const {
    return ov_pcm_tell(&decoder_->vorbis) - (std::ssize(decoder_->unread) / channels());
}

void VorbisFile::seek(std::int64_t frame) {
    decoder_->unread = {};
    ov_pcm_seek(&decoder_->vorbis, frame);
}

void VorbisFile::wrap_round() {
    ov_pcm_seek_lap(&decoder_->vorbis, 0);
}

std::size_t VorbisFile::read(std::span<std::int16_t> samples) {
    std::span<const std::int16_t>& unread = decoder_->unread;
    std::size_t done = 0;
    while (done < samples.size()) {
        if (unread.empty()) decoder_->decode_more();
        if (unread.empty()) break;
        const std::size_t count = std::min(unread.size(), samples.size() - done);
        std::copy_n(unread.begin(), count, &samples[done]);
        unread = unread.subspan(count);
        done += count;
    }
    return done;
}

}  // namespace pearlwake::platform
