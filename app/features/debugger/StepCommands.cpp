#include "app/features/debugger/StepCommands.h"

#include "app/window/MainWindow.h"
#include "app/window/NotificationBar.h"
#include "core/base/Translate.h"
#include "editors/code/CodeArea.h"

#include <QInputDialog>
#include <QMenu>

namespace lampwork {
namespace {

void editBreakpointCondition(MainWindow& mainWindow, TraceStepper& stepper)
{
    const Location location = mainWindow.codeArea().getCaretLocation();
    const Breakpoint* breakpoint = stepper.findBreakpoint(location);
    auto* dialog = new QInputDialog(&mainWindow);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Conditional Breakpoint"));
    dialog->setLabelText(Tr::tr("Stop at line %1 if this GLSL expression is true:").arg(location.line));
    dialog->setTextValue(breakpoint ? breakpoint->condition : QString());
    QObject::connect(
        dialog, &QInputDialog::textValueSelected, &stepper,
        [&stepper, location](const QString& condition) { stepper.setBreakpoint(location, condition); });
    dialog->open();
}

void showPositionInEditor(MainWindow& mainWindow, const TraceStepper& stepper, bool isByCommand)
{
    const debugger::Trace* trace = stepper.findTrace();
    const std::optional<Location> line = trace && stepper.frameStop()
                                             ? std::optional(trace->stops[*stepper.frameStop()].lines.getLocation())
                                             : std::nullopt;
    mainWindow.codeArea().setExecutionLine(line);
    if (!line || !isByCommand)
        return;
    // The focus stays in the dock, whose buttons and call stack can step too.
    QWidget* focusedWidget = mainWindow.focusWidget();
    mainWindow.codeArea().goToLocation(*line);
    if (focusedWidget && !mainWindow.codeArea().isAncestorOf(focusedWidget))
        focusedWidget->setFocus();
}

void connectEditor(MainWindow& mainWindow, TraceStepper& stepper)
{
    CodeArea& codeArea = mainWindow.codeArea();
    QObject::connect(&codeArea, &CodeArea::breakpointMarginClicked, &stepper, &TraceStepper::toggleBreakpoint);
    QObject::connect(&stepper, &TraceStepper::positionChanged, &codeArea,
                     [&](bool isByCommand) { showPositionInEditor(mainWindow, stepper, isByCommand); });
    QObject::connect(&stepper, &TraceStepper::settingsChanged, &codeArea,
                     [&] { codeArea.setBreakpoints(stepper.breakpoints()); });
    QObject::connect(&stepper, &TraceStepper::messageReported, &mainWindow,
                     [&](const QString& message) { mainWindow.notificationBar().showMessage("step", message); });
}

} // namespace

QList<QAction*> addStepCommands(MainWindow& mainWindow, TraceStepper& stepper,
                                std::function<void(bool startsEditing)> showWatches)
{
    using enum debugger::StepKind;
    using enum debugger::StepDirection;
    connectEditor(mainWindow, stepper);
    CodeArea& codeArea = mainWindow.codeArea();
    QMenu* menu = mainWindow.addSubmenu(MenuSection::Inspect, Tr::tr("S&tep"));
    const auto addCommand = [&](const QString& text, const QKeySequence& shortcut, std::function<void()> callback) {
        QAction* action = menu->addAction(text, shortcut, &stepper, std::move(callback));
        mainWindow.addAction(action);
        return action;
    };
    QList<QAction*> toolBarActions;
    const auto addToToolBar = [&](QAction* action, const QString& iconName) {
        setToolIcon(*action, iconName);
        toolBarActions << action;
    };
    addToToolBar(addCommand(Tr::tr("Step &Back"), Qt::CTRL | Qt::SHIFT | Qt::Key_Apostrophe,
                            [&] { stepper.step(Over, Backward); }),
                 "step-back");
    addToToolBar(
        addCommand(Tr::tr("Step &Over"), Qt::CTRL | Qt::Key_Apostrophe, [&] { stepper.step(Over, Forward); }),
        "step-over");
    addToToolBar(
        addCommand(Tr::tr("Step &Into"), Qt::CTRL | Qt::Key_Semicolon, [&] { stepper.step(Into, Forward); }),
        "step-into");
    addToToolBar(addCommand(Tr::tr("Step O&ut"), Qt::CTRL | Qt::SHIFT | Qt::Key_Semicolon,
                            [&] { stepper.step(Out, Forward); }),
                 "step-out");
    addCommand(Tr::tr("Step Back I&nto"), {}, [&] { stepper.step(Into, Backward); });
    addCommand(Tr::tr("Step Back Ou&t"), {}, [&] { stepper.step(Out, Backward); });
    menu->addSeparator();
    addToToolBar(addCommand(Tr::tr("&Continue"), Qt::CTRL | Qt::Key_F5, [&] { stepper.runToBreakpoint(Forward); }),
                 "continue");
    addCommand(Tr::tr("Continue Bac&kward"), Qt::CTRL | Qt::SHIFT | Qt::Key_F5,
               [&] { stepper.runToBreakpoint(Backward); });
    const QList<QAction*> contextActions{
        addCommand(Tr::tr("&Run to Cursor"), Qt::CTRL | Qt::SHIFT | Qt::Key_F10,
                   [&] { stepper.runToLine(codeArea.getCaretLocation()); }),
        addCommand(Tr::tr("Toggle Break&point"), Qt::CTRL | Qt::Key_F8,
                   [&] { stepper.toggleBreakpoint(codeArea.getCaretLocation()); }),
        addCommand(Tr::tr("Con&ditional Breakpoint…"), Qt::CTRL | Qt::SHIFT | Qt::Key_F8,
                   [&] { editBreakpointCondition(mainWindow, stepper); }),
        addCommand(Tr::tr("Add &Watch"), Qt::CTRL | Qt::SHIFT | Qt::Key_W, [&, callback = std::move(showWatches)] {
            const QString selectedText = codeArea.getSelectedText().simplified();
            if (!selectedText.isEmpty())
                stepper.setWatches(stepper.watches() + QStringList{selectedText});
            callback(selectedText.isEmpty());
        })};
    QObject::connect(&codeArea, &CodeArea::contextMenuRequested, menu, [contextActions](QMenu& contextMenu) {
        contextMenu.addSeparator();
        contextMenu.addActions(contextActions);
    });
    return toolBarActions;
}

} // namespace lampwork
