#pragma once

#include <QByteArray>

namespace lampwork::test {

/// Returns a random fragment shader for createFragmentJob(), with every kind of statement, frequent shadowing and
/// no undefined behavior. All values are small integers, so rounding cannot affect a branch.
QByteArray generateRandomShader(unsigned seed);

} // namespace lampwork::test
