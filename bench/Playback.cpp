// An animation in the window, against the driver alone with its default settings.

#include "app/viewport/Viewport.h"
#include "bench/Samples.h"

#include <QTest>

namespace lampwork::bench {
namespace {

constexpr auto animatedShader = R"(#version 400 core
uniform float u_time;
out vec4 color;
void main() {
    vec2 position = gl_FragCoord.xy / 256.0 - 1.0;
    float sum = 0.0;
    for (int octave = 1; octave <= %1; ++octave) {
        position += 0.4 * sin(position.yx * float(octave) + u_time) / float(octave);
        sum += cos(length(position) * 3.0) * cos(position.x - position.y);
    }
    color = vec4(0.5 + 0.5 * cos(sum + vec3(0, 2, 4)), 1.0);
})";

/// So cheap that a frame's cost is that of rendering and presenting it.
constexpr auto gradientShader = R"(#version 400 core
uniform float u_time;
out vec4 color;
void main() { color = vec4(gl_FragCoord.xy / 512.0, 0.5 + 0.5 * sin(u_time), 1.0); })";

struct PlaybackCost {
    double intervalMilliseconds = 0;
    double cpuMilliseconds = 0; ///< Of the window and its child processes.
};

double readCpuMilliseconds()
{
    double milliseconds = 0;
    for (const qint64 processId : listProcessTree(QCoreApplication::applicationPid()))
        for (const QFileInfo& task :
             QDir(QString("/proc/%1/task").arg(processId)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            if (QFile file(task.filePath() + "/schedstat"); file.open(QIODevice::ReadOnly))
                milliseconds += file.readAll().split(' ').first().toDouble() / 1e6;
    return milliseconds;
}

PlaybackCost measureFrameCost(const QString& shaderPath)
{
    constexpr int durationMilliseconds = 3000;
    TestWindow window({shaderPath}, {512, 512});
    window->preview().setPlaying(true);
    QEventLoop loop;
    const auto runEventLoop = [&] {
        QTimer::singleShot(durationMilliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        loop.exec();
    };
    runEventLoop();
    int frameCount = 0;
    QObject::connect(&window->viewport(), &Viewport::presented, &loop, [&] { ++frameCount; });
    const double initialCpuMilliseconds = readCpuMilliseconds();
    runEventLoop();
    if (window->preview().frameResult().image.width() != 512)
        qFatal("The animation is not at full resolution");
    return {double(durationMilliseconds) / frameCount,
            (readCpuMilliseconds() - initialCpuMilliseconds) / frameCount};
}

} // namespace

void measurePlayback(ResultTable& table)
{
    const TestDirectory scratch;
    const PlaybackCost light = measureFrameCost(scratch.writeFile("light.frag", gradientShader));
    table.addTime("a light animation: CPU time a frame", light.cpuMilliseconds, 0.16);
    table.addValue("a light animation, on a 60 Hz display", 1000 / light.intervalMilliseconds, "frames a second");
    table.addTime(
        "with seven sines a pixel: CPU time a frame",
        measureFrameCost(scratch.writeFile("sines.frag", QString(animatedShader).arg(1).toUtf8())).cpuMilliseconds);
    const QString heavyPath = scratch.writeFile("heavy.frag", QString(animatedShader).arg(40).toUtf8());
    const double baseline = measureBaseline({heavyPath});
    table.addRatio("a heavy animation: time a frame", measureFrameCost(heavyPath).intervalMilliseconds, baseline,
                   "the driver alone", 1);
}

} // namespace lampwork::bench
