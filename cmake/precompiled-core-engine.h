#include "precompiled-core.h"

#include "core/engine/Engine.h"

#include <QElapsedTimer>
