#include "tests/support/Failure.h"
#include "tests/support/Rendering.h"
#include "tests/support/Suite.h"

namespace lampwork::test {

class FrameGraphTest : public QObject {
    Q_OBJECT

    static constexpr glm::ivec2 surfaceSize{4, 2};

    CacheOwner m_cacheOwner;

    /// Returns a full-screen draw call that adds `offset`, and the content of `source` if set, to its surface.
    static GraphDrawCall createAddingCall(double offset, std::optional<ResourceHandle> source = {})
    {
        GraphDrawCall call{{.uniforms = {{"offset", {offset}}},
                            .batches = {{0, 3, {{"source", ResourceId{}, {TextureFilter::Nearest}}}}},
                            .state = {DepthMode::Off, CullMode::None, BlendMode::Add}}};
        call.program[Stage::Vertex] = R"(#version 330 core
            void main() { gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0, 1); })";
        call.program[Stage::Fragment] = R"(#version 330 core
            uniform sampler2D source;
            uniform float offset;
            out vec4 color;
            void main() { color = texture(source, vec2(0.5)) + offset; })";
        if (source)
            call.inputs["source"] = *source;
        return call;
    }

    /// Adds a pass that renders `call` on top of `surface`, or else into a new float surface.
    static ResourceHandle addCallPass(FrameGraph& graph, const GraphDrawCall& call,
                                      std::optional<ResourceHandle> surface = {})
    {
        FrameGraph::PassBuilder pass = graph.addPass();
        pass.addDrawCall(call);
        return pass.write(surface ? *surface : graph.createSurface({surfaceSize, PixelFormat::RgbaFloat}));
    }

    static GraphResults executeGraph(const FrameGraph& graph, const CacheOwner& cacheOwner)
    {
        const RenderResult<GraphResults> results = getEngine().executeGraph(graph, {cacheOwner.getRef()});
        if (!results)
            failTest(results.error().message);
        return *results;
    }

    static float getRed(const GraphResults& results, ReadbackHandle<FloatImage> readback)
    {
        return results.getValue(readback).getPixels().back().r;
    }

private slots:
    void init() { m_cacheOwner = {}; }

    void writeYieldsNewVersionAndKeepsOldOne()
    {
        FrameGraph graph;
        const ResourceHandle first = addCallPass(graph, createAddingCall(1));
        const ResourceHandle second = addCallPass(graph, createAddingCall(10, first), first);
        const auto firstImage = graph.readFloats(first);
        const auto secondImage = graph.readFloats(second);
        const auto firstSampled = graph.readFloats(addCallPass(graph, createAddingCall(100, first)));
        const auto secondSampled = graph.readFloats(addCallPass(graph, createAddingCall(100, second)));
        const GraphResults results = executeGraph(graph, m_cacheOwner);
        QCOMPARE(getRed(results, firstImage), 1.0F);
        QCOMPARE(getRed(results, secondImage), 12.0F);
        QCOMPARE(getRed(results, firstSampled), 101.0F);
        QCOMPARE(getRed(results, secondSampled), 112.0F);
    }

    void cullsPassesThatNoReadbackNeeds()
    {
        GraphDrawCall invalidCall = createAddingCall(0);
        invalidCall.program[Stage::Fragment] += "syntax error";
        FrameGraph graph;
        const ResourceHandle unused = addCallPass(graph, invalidCall);
        const ResourceHandle sampled = addCallPass(graph, createAddingCall(2));
        const ResourceHandle laterVersion = addCallPass(graph, createAddingCall(5, unused), sampled);
        const auto image = graph.readFloats(addCallPass(graph, createAddingCall(20, sampled)));
        const GraphResults results = executeGraph(graph, m_cacheOwner);
        QCOMPARE(results.statistics.executedDrawCount, 2);
        QCOMPARE(getRed(results, image), 22.0F);

        graph.exportResource(laterVersion);
        const RenderResult<GraphResults> failure = getEngine().executeGraph(graph, {m_cacheOwner.getRef()});
        QVERIFY(!failure);
        QVERIFY_CONTAINS(failure.error().message, "failed to link");
    }

    void skipsPassesWithUnchangedInputs()
    {
        const auto renderChain = [&](double firstOffset, double secondOffset) {
            FrameGraph graph;
            const ResourceHandle first = addCallPass(graph, createAddingCall(firstOffset));
            const auto image = graph.readFloats(addCallPass(graph, createAddingCall(secondOffset, first)));
            const GraphResults results = executeGraph(graph, m_cacheOwner);
            return std::pair(getRed(results, image), results.statistics.executedDrawCount);
        };
        QCOMPARE(renderChain(3, 30), std::pair(33.0F, 2));
        QCOMPARE(renderChain(3, 30), std::pair(33.0F, 0));
        QCOMPARE(renderChain(3, 40), std::pair(43.0F, 1));
        QCOMPARE(renderChain(4, 40), std::pair(44.0F, 2));
    }

    void importsSurfaceOfPreviousFrame()
    {
        ResourceId previousSurface{};
        for (int frameCount = 1; frameCount <= 5; ++frameCount) {
            FrameGraph graph;
            const ResourceHandle sum =
                addCallPass(graph, createAddingCall(7, graph.importResource(previousSurface)));
            const auto image = graph.readFloats(sum);
            const auto exported = graph.exportResource(sum);
            const GraphResults results = executeGraph(graph, m_cacheOwner);
            QCOMPARE(getRed(results, image), 7.0F * float(frameCount));
            previousSurface = results.getValue(exported);
        }
    }

    void retainsSurfacesUntilOwnerIsDestroyed()
    {
        const auto countExecutedDraws = [](double offset, const CacheOwner& cacheOwner) {
            FrameGraph graph;
            graph.exportResource(addCallPass(graph, createAddingCall(offset)));
            return executeGraph(graph, cacheOwner).statistics.executedDrawCount;
        };
        {
            const CacheOwner otherOwner;
            QCOMPARE(countExecutedDraws(8, otherOwner), 1);
            QCOMPARE(countExecutedDraws(9, m_cacheOwner), 1);
            getEngine().releaseSurfaces();
            QCOMPARE(countExecutedDraws(8, otherOwner), 0);
        }
        getEngine().releaseSurfaces();
        QCOMPARE(countExecutedDraws(9, m_cacheOwner), 0);
        QCOMPARE(countExecutedDraws(8, m_cacheOwner), 1);
    }

    void returnsTypedReadbacks()
    {
        FrameGraph graph;
        GraphDrawCall recordingCall = createAddingCall(0.25);
        recordingCall.batches[0].recordsPixel = true;
        recordingCall.batches.push_back(recordingCall.batches[0]);
        const auto colors = graph.readRecordedPixels(addCallPass(graph, recordingCall));

        const DrawId drawId = createDrawId();
        FrameGraph::PassBuilder pass = graph.addPass();
        pass.addDrawCall(createAddingCall(0.2));
        pass.addDrawCall(recordingCall, drawId);
        const auto image = graph.readImage(pass.write(graph.createSurface({surfaceSize}, {0.2F, 0, 0, 1})));
        const auto counts = graph.readCounts(drawId);

        const GraphResults results = executeGraph(graph, m_cacheOwner);
        QVERIFY(results.getValue(colors) == RecordedPixels({glm::vec4(0.25F), glm::vec4(0.5F)}));
        QCOMPARE(results.getValue(image).size(), QSize(surfaceSize.x, surfaceSize.y));
        QCOMPARE(getCenterPixel(results.getValue(image)), QColor(230, 179, 179));
        QCOMPARE(results.getValue(counts).primitiveCount, 2U);
        QCOMPARE(results.getValue(counts).pixelCount, 16U);
    }
};

LAMPWORK_SUITE(FrameGraphTest)

} // namespace lampwork::test

#include "FrameGraphTest.moc"
