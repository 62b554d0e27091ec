// The time of the GLSL front end alone, on code as dense as a ray marcher's.

#include "bench/Bench.h"
#include "core/engine/bindings/AutomaticBindings.h"
#include "core/glsl/Program.h"
#include "core/glsl/ide/Outline.h"
#include "core/glsl/ide/formatting/Formatter.h"
#include "core/glsl/semantic/TranslationUnit.h"
#include "core/session/editing/ProjectRename.h"
#include "core/session/editing/ProjectSearch.h"

namespace lampwork::bench {
namespace {

QByteArray generateShader(int lineCount)
{
    // 20 lines, of which 18 are code, with 11 tokens per line on average.
    const QByteArray section = R"(
// Section #.
struct Hit# { vec3 position; float distance; int id; };
uniform vec4 sphere# = vec4(0.0, 0.5, 1.0, 0.25);
float distance#(vec3 p) { return length(p - sphere#.xyz) - sphere#.w; }
float distance#(vec2 p) { return distance#(vec3(p, 0.0)); }
Hit# march#(vec3 origin, vec3 direction, out int stepCount)
{
    const float epsilon = 1.0 / 1024.0;
    Hit# hit = Hit#(origin, 0.0, -1);
    for (stepCount = 0; stepCount < 64; ++stepCount) {
        float d = min(distance#(hit.position), distance#(hit.position.xy));
        if (abs(d) < epsilon * max(hit.distance, 1.0))
            break;
        hit.distance += clamp(d, 0.01, 0.5);
        hit.position = origin + normalize(direction) * hit.distance;
    }
    hit.id = stepCount < 64 ? # : -1;
    return hit;
}
)";
    QByteArray text = "#version 400 core\nout vec4 color;";
    for (int i = 0; i < lineCount / 20; ++i)
        text += QByteArray(section).chopped(1).replace('#', QByteArray::number(i));
    return text + "\nvoid main() { int n; color = vec4(march0(vec3(0.0), gl_FragCoord.xyz, n).position, 1.0); }\n";
}

/// None of this program's names is in the binding table as it is written, and all its spaces are inferred.
void measureAutomaticBindings(ResultTable& table, int trialCount)
{
    glsl::ProgramSources sources;
    sources[Stage::Vertex] = {{"/lit.vert", "/", R"(#version 400
        in vec3 VertexPosition, VertexNormal;
        out vec3 color;
        uniform mat4 ModelViewMatrix, ProjectionMatrix;
        uniform mat3 NormalMatrix;
        uniform struct Light { vec4 Position; vec3 La, Ld, Ls; } Lights[4];
        uniform struct Surface { vec3 Ka, Kd, Ks; float Shininess; } Material;
        vec3 shade(Light light, vec3 p, vec3 n) {
            vec3 l = normalize(light.Position.xyz - p);
            float highlight = pow(max(dot(reflect(-l, n), normalize(-p)), 0.0), Material.Shininess);
            return light.La * Material.Ka + light.Ld * Material.Kd * max(dot(l, n), 0.0) + light.Ls * Material.Ks * highlight;
        }
        void main() {
            vec4 p = ModelViewMatrix * vec4(VertexPosition, 1.0);
            color = vec3(0.0);
            for (int i = 0; i < 4; ++i)
                color += shade(Lights[i], p.xyz, normalize(NormalMatrix * VertexNormal));
            gl_Position = ProjectionMatrix * p;
        })"}};
    const glsl::Program program = glsl::prepareProgram(sources, {}, {});
    table.addTime("a lighting shader with 23 uniforms: matching names and inferring spaces",
                  measureMedian(trialCount, [&](int) {
                      glsl::Program copy = program;
                      return measureMilliseconds([&] { assignAutomaticBindings(copy); });
                  }));
}

void measureEditingCommands(ResultTable& table)
{
    constexpr int trialCount = 7;
    const QByteArray text = generateShader(50'000);
    Project project;
    project.preset.draws[0].stages[Stage::Fragment] = {project.addSource({.label = "large", .text = text})};
    const ProjectWorkspace workspace = createWorkspace(project);
    const auto addRow = [&](const QString& name, const std::function<bool()>& runCommand) {
        table.addTime("50,000 lines: " + name, measureMedian(trialCount, [&](int) {
                          return measureMilliseconds([&] {
                              if (!runCommand())
                                  qFatal("The command failed: %s", qPrintable(name));
                          });
                      }));
    };
    const auto findEntity = [&](const QByteArray& name) {
        return glsl::ide::findEntity(workspace, {"large", text.indexOf(name), name});
    };
    addRow("finding a local variable's references", [&] { return findEntity("epsilon").has_value(); });
    for (const auto& [kind, name] : {std::pair{"function", "march0"}, {"uniform", "sphere0"}})
        addRow(QString("renaming a %1, after finding its references").arg(kind),
               [&, entity = findEntity(name).value()] {
                   return computeProjectRename(project, workspace, entity, "renamed").has_value();
               });
    addRow("searching all files", [&] { return !searchProject(project, {.pattern = "distance"})->empty(); });
    addRow("computing the outline", [&] {
        const glsl::ide::SourceAnalysis analysis(
            {workspace.programs[0][0].texts, Stage::Fragment, workspace.readInclude}, 0);
        return !glsl::ide::computeOutline(analysis).empty();
    });
    addRow("formatting with another indentation",
           [&] { return glsl::ide::applyEdits(text, glsl::ide::computeFormatEdits(text, "\t")) != text; });
}

} // namespace

void measureFrontEnd(ResultTable& table)
{
    constexpr int trialCount = 21;
    measureAutomaticBindings(table, trialCount);
    std::vector<double> analysisTimes;
    for (const int lineCount : {5'000, 50'000}) {
        glsl::ProgramSources sources;
        sources[Stage::Fragment] = {{"/large.frag", "/", generateShader(lineCount)}};
        const glsl::StageTokens tokens =
            glsl::preprocessStage(sources[Stage::Fragment], {}, {glsl::StageSet(Stage::Fragment)}).value();
        if (const glsl::SharedUnit unit = glsl::analyzeTokens(tokens);
            !unit->tree.errors.empty() || !unit->errors.empty())
            qFatal("The generated shader has an error");

        const QString prefix = QLocale(QLocale::English).toString(lineCount) + " lines: ";
        analysisTimes.push_back(measureMedian(trialCount, [&](int) {
            // prepareProgram() moves its tokens, so the copy is not timed.
            glsl::StageTokens input = tokens;
            return measureMilliseconds([&] { glsl::analyzeTokens(std::move(input)); });
        }));
        if (analysisTimes.size() == 1)
            table.addTimeWithLimit(prefix + "parsing and analysis", analysisTimes.back(), 5);
        else
            table.addRatio(prefix + "parsing and analysis", analysisTimes.back(), 10 * analysisTimes.front(),
                           "ten times 5,000 lines", 1.2);
        table.addTime(prefix + "from the text to the compiled copy and its uniforms",
                      measureMedian(trialCount, [&](int) {
                          return measureMilliseconds([&] { glsl::prepareProgram(sources, {}, {}); });
                      }));
    }
    measureEditingCommands(table);
}

} // namespace lampwork::bench
