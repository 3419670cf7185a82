#pragma once

namespace mimamori {

/// For the last line of main(), once all that must be saved or closed has been: `return
/// finishProcess(code);`. Where the way out of main() could hang, it ends the process itself.
[[nodiscard]] int finishProcess(int exitCode);

} // namespace mimamori
