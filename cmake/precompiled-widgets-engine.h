#include "precompiled-widgets.h"

#include "core/session/LivePreview.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QPushButton>
