#include "tests/lessons/RayCasting.h"

namespace lampwork::test {

class ParticleLessonTest : public QObject {
    Q_OBJECT

    static constexpr double gravity = 0.6;
    static constexpr double drag = 0.3;
    static constexpr double particleSize = 0.2;

    struct Particle {
        glm::dvec3 position, velocity;
        double lifeSeconds = 0;
        quint32 spawnCount = 0;
    };

    static void spawnParticle(Particle& particle, quint32 index)
    {
        quint32 seed = index + (particle.spawnCount++ << 20);
        const auto generateRandom = [&] {
            seed = (seed ^ (seed >> 15)) * 2654435761U + 1;
            seed = (seed ^ (seed >> 13)) * 2654435761U;
            return std::ldexp(seed >> 8, -24);
        };
        const double radius = 0.02 + 1.5 * std::pow(generateRandom() + 0.001, 1.3);
        const double scatter = 2 * generateRandom() - 1;
        const double angle = glm::pi<double>() * (index % 2 + 0.35 * scatter * std::abs(scatter)) - 3.5 * radius;
        particle.position = {radius * std::cos(angle), (generateRandom() - 0.5) / (5 + 15 * radius),
                             radius * std::sin(angle)};
        particle.velocity =
            glm::dvec3(-particle.position.z, 0, particle.position.x) * std::sqrt(gravity / (radius * radius + 0.2));
        particle.lifeSeconds = 0.5 + 1.5 * generateRandom();
    }

    static void advanceParticle(Particle& particle, quint32 index, double seconds)
    {
        if (particle.lifeSeconds <= 0)
            spawnParticle(particle, index);
        particle.velocity -=
            seconds * (drag * particle.velocity +
                       gravity * particle.position / (glm::dot(particle.position, particle.position) + 0.2));
        particle.position += seconds * particle.velocity;
        particle.lifeSeconds -= seconds;
    }

    /// Adds each particle's disk to the background.
    static glm::dvec3 computeColor(const RenderJob& job, std::span<const Particle> particles, const QPoint& pixel)
    {
        const CameraRay ray(job, pixel);
        const glm::dvec3 forward = glm::normalize(glm::dvec3(*job.project.view.camera.target) - ray.origin);
        const double radius = particleSize * std::tan(glm::radians(job.project.view.camera.fieldOfView / 2.0));
        glm::dvec3 sum(job.project.preset.backgroundColor);
        for (const Particle& particle : particles) {
            const glm::dvec3 offset = particle.position - ray.origin;
            const double distance =
                glm::distance(offset, ray.direction * glm::dot(offset, forward) / glm::dot(ray.direction, forward));
            if (distance < radius)
                sum += glm::mix(glm::dvec3(1, 0.5, 0.2), glm::dvec3(0.25, 0.5, 1),
                                glm::smoothstep(0.1, 0.9, glm::length(particle.position))) *
                       std::clamp(particle.lifeSeconds, 0.0, 0.5) * std::pow(1 - std::pow(distance / radius, 2), 2);
        }
        return sum;
    }

private slots:
    void matchesSimulation()
    {
        RenderJob job = createLessonJob("compute-particles");
        job.project.preset.uniforms.overrides = {
            {"gravity", {gravity}}, {"drag", {drag}}, {"particleSize", {particleSize}}};
        job.timeStep = 0.08;
        std::vector<Particle> particles(100);
        job.project.preset.draws[1].instanceCount = int(particles.size());
        // Every particle expires within 25 frames.
        for (job.frameIndex = 0; job.frameIndex <= 30; ++job.frameIndex) {
            const FrameResult frameResult = renderChecked(getEngine(), job);
            job.previousTargets = frameResult.targets;
            for (quint32 index = 0; index < particles.size(); ++index)
                advanceParticle(particles[index], index, job.timeStep);
            if (job.frameIndex % 15 != 0)
                continue;
            QCOMPARE_GT(countCoveredPixels(frameResult.image), 500);
            for (const QPoint& pixel : listPixels(job) | std::views::stride(13))
                verifyPixelColor(frameResult.image, pixel, computeColor(job, particles, pixel), 0.02);
        }
    }

    void dispatchCoversEveryInstance()
    {
        const RenderJob job = createLessonJob("compute-particles");
        const FrameResult frameResult = renderChecked(getEngine(), job);
        const Preset& preset = job.project.preset;
        QCOMPARE(preset.draws[0].dispatch->x * frameResult.draws[0].latestBuild->program.workGroupSize->x,
                 preset.draws[1].instanceCount);
        QCOMPARE(preset.buffers.at("Particles").byteCount, preset.draws[1].instanceCount * 32);
        QVERIFY(frameResult.isAnimated);
    }
};

LAMPWORK_SUITE(ParticleLessonTest)

} // namespace lampwork::test

#include "ParticleLessonTest.moc"
