#pragma once

// Completes a ProbeResult of `prober` with findings that need further runs. Each function must be given the session
// that produced `result`.

#include "core/debugger/Prober.h"

namespace lampwork::debugger {

/// Whether addUndefinedBehavior() has to compile a program first, and so should wait until the trace is shown.
bool needsCheckProgram(Prober& prober, DebugSession& session, const ProbeResult& result);
/// Sets Trace::undefinedBehavior, in source order. If the invocation cannot be checked, its one warning says why.
void addUndefinedBehavior(Prober& prober, DebugSession& session, ProbeResult& result);

/// If Trace::nonFiniteOrigin is an input, replaces it with its origin in an earlier stage, as far as that is found.
void followNonFiniteInput(Prober& prober, DebugSession& session, ProbeResult& result);

} // namespace lampwork::debugger
