#include "core/result.h"

namespace zoetrope {

std::string Error::Place::text() const {
    return file.empty() ? cause : fmt::format("{}:{}: {}", file, line, cause);
}

Error Error::inSource(std::vector<Place> places) {
    std::string message;
    for (const Place& place : places) message += (message.empty() ? "" : "\n") + place.text();
    return {std::move(message), Kind::Source, std::move(places)};
}

Error prefixed(std::string_view text, Error error) {
    error.message.insert(0, text);
    return error;
}

tl::unexpected<Error> failIn(const std::string& file, Error cause) {
    cause.kind = Error::Kind::File;
    cause.places.insert(cause.places.begin(), {file});
    return fail(prefixed(file + ": ", std::move(cause)));
}

}  // namespace zoetrope
