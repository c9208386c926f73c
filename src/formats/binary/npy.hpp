// NumPy's .npy files, versions 1 to 3.
#pragma once

#include "formats/byte_stream.hpp"
#include "formats/legend.hpp"

namespace pathcount::formats {

Grid read_npy(ByteStream& bytes, const Legend& legend);

}  // namespace pathcount::formats
