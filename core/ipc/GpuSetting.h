#pragma once

#include <QSettings>

namespace lampwork {

/// One of DriverInfo::gpuNames, or empty for the default GPU.
inline QString loadGpuName()
{
    return QSettings().value("gpu").toString();
}

/// Applies to each RendererProcess that is constructed later.
inline void saveGpuName(const QString& name)
{
    QSettings().setValue("gpu", name);
}

} // namespace lampwork
