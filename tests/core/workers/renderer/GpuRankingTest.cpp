#include "core/workers/renderer/GpuPreference.h"
#include "tests/support/ScopedEnvironment.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class GpuRankingTest : public QObject {
    Q_OBJECT

    static QString rankLaptopGpus(const QString& savedName, ScopedEnvironment::Variables variables = {})
    {
        for (const char* name : {"LAMPWORK_GPU", "LIBGL_ALWAYS_SOFTWARE", "DRI_PRIME", "__NV_PRIME_RENDER_OFFLOAD"})
            variables.try_emplace(name);
        const ScopedEnvironment environment(variables);
        const std::vector<gl::Gpu> gpus{
            {.name = "software", .isSoftware = true}, {.name = "nvidia"}, {.name = "i915", .isPrimary = true}};
        QStringList names;
        for (const gl::Gpu& gpu : gl::rankGpus(gpus, gl::readGpuPreference(savedName)))
            names.append(gpu.name);
        return names.join(' ');
    }

private slots:
    void prefersPrimaryGpuByDefault()
    {
        QCOMPARE(rankLaptopGpus(""), "i915 nvidia software");
        QCOMPARE(rankLaptopGpus("unplugged"), "i915 nvidia software");
        QCOMPARE(rankLaptopGpus("", {{"DRI_PRIME", "0"}, {"LIBGL_ALWAYS_SOFTWARE", "0"}}), "i915 nvidia software");
    }

    void prefersSecondaryGpuWithPrimeOffload()
    {
        QCOMPARE(rankLaptopGpus("", {{"DRI_PRIME", "pci-0000_01_00_0"}}), "nvidia i915 software");
        QCOMPARE(rankLaptopGpus("", {{"__NV_PRIME_RENDER_OFFLOAD", "1"}}), "nvidia i915 software");
    }

    void prefersEnvironmentOverSavedGpu()
    {
        QCOMPARE(rankLaptopGpus("nvidia"), "nvidia i915 software");
        QCOMPARE(rankLaptopGpus("nvidia", {{"LIBGL_ALWAYS_SOFTWARE", "1"}}), "software");
        QCOMPARE(rankLaptopGpus("nvidia", {{"LIBGL_ALWAYS_SOFTWARE", "1"}, {"LAMPWORK_GPU", "I9"}}), "i915");
    }
};

LAMPWORK_SUITE(GpuRankingTest)

} // namespace lampwork::test

#include "GpuRankingTest.moc"
