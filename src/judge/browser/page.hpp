// The checker's two calls to its worker, which library.js defines. Both take JSON.
#pragma once

extern "C" {
/// Suspends the checker until a solution's turn is over. The reply lasts until the next call.
const char* pathcount_ask(const char* order);
void pathcount_tell(const char* news);
}
