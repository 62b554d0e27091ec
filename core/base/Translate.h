#pragma once

#include <QCoreApplication>

namespace lampwork {

/// `Tr::tr("...")` marks text for translation outside a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(lampwork::Tr)
};

} // namespace lampwork
