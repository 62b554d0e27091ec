#include "core/engine/SystemInfo.h"

#include <QLibraryInfo>
#include <QSysInfo>

namespace lampwork {

QString formatSystemInfo(const DriverInfo* driver)
{
    QStringList lines{
        "Lampwork " LAMPWORK_VERSION,
        QString("Qt %1, built as %2").arg(qVersion(), QLibraryInfo::build()),
        QString("System: %1, %2 %3")
            .arg(QSysInfo::prettyProductName(), QSysInfo::kernelType(), QSysInfo::kernelVersion()),
        "Renderer: " + (driver ? driver->renderer : "no usable OpenGL"),
    };
    if (driver) {
        if (!driver->gpuName.isEmpty())
            lines << QString("GPU: %1 (available: %2)")
                         .arg(driver->gpuName,
                              QStringList(driver->gpuNames.begin(), driver->gpuNames.end()).join(", "));
        lines << QString("OpenGL: %1, GLSL %2").arg(driver->version).arg(driver->glslVersion)
              << QString("GPU reset detection: %1").arg(driver->detectsReset ? "yes" : "no")
              << (driver->supportsTessellation ? QString("Tessellation: max patch vertices %1, max level %2")
                                                     .arg(driver->maxPatchVertices)
                                                     .arg(driver->maxTessLevel)
                                               : "Tessellation: none")
              << QString("Limits: texture size %1, %2 samples, %3 vertex uniform vectors")
                     .arg(driver->maxTextureSize)
                     .arg(driver->maxSamples)
                     .arg(driver->maxVertexUniformVectors);
    }
    return lines.join('\n') + '\n';
}

} // namespace lampwork
