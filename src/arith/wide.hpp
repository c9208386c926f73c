// 128-bit integers, which GCC and Clang have on every 64-bit machine.
#pragma once

namespace pathcount::arith {

__extension__ using Wide = unsigned __int128;
__extension__ using SignedWide = __int128;

}  // namespace pathcount::arith
