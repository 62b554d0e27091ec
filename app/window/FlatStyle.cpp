#include "app/window/FlatStyle.h"

#include "editors/code/view/CodeColors.h"
#include "editors/icons/Icons.h"

#include <QProxyStyle>
#include <QStyleOption>
#include <QToolBar>

namespace lampwork {
namespace {

constexpr int menuChevronWidth = 12;

bool isInToolBar(const QWidget* widget)
{
    return widget && qobject_cast<QToolBar*>(widget->parent());
}

class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("fusion") {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        switch (metric) {
        case PM_DockWidgetSeparatorExtent: return 5;
        case PM_DockWidgetFrameWidth: return widget && widget->windowType() == Qt::Window ? 0 : 3;
        case PM_ToolTipLabelFrameWidth:
        case PM_MenuBarVMargin: return 3;
        case PM_MenuBarHMargin: return 2;
        case PM_ToolBarItemMargin:
        case PM_ToolBarFrameWidth: return 0;
        case PM_ToolBarIconSize: return 16;
        case PM_ToolBarItemSpacing: return 3;
        case PM_ToolBarSeparatorExtent: return 5;
        case PM_TabBarTabShiftVertical:
        case PM_TabBarTabOverlap: return 0;
        case PM_ScrollBarExtent: return 11;
        default: return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override
    {
        const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
        if (!button || !isInToolBar(widget))
            return size;
        const bool hasMenu = button->features.testFlag(QStyleOptionToolButton::HasMenu);
        const bool hasLabel = button->toolButtonStyle != Qt::ToolButtonIconOnly;
        return {contents.width() + (hasLabel ? 5 : 8) + (hasMenu ? menuChevronWidth - 4 : 0),
                std::max(contents.height() + 6, 22)};
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override
    {
        switch (icon) {
        case SP_TitleBarCloseButton:
        case SP_LineEditClearButton:
        case SP_DockWidgetCloseButton: return getIcon("close");
        case SP_ToolBarHorizontalExtensionButton: return getIcon("chevron-right");
        default: return QProxyStyle::standardIcon(icon, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        return hint == SH_DockWidget_ButtonsHaveFrame || hint == SH_DialogButtonBox_ButtonsHaveIcons ||
                       hint == SH_EtchDisabledText
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, result);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        const QRect& rect = option->rect;
        switch (element) {
        case PE_IndicatorDockWidgetResizeHandle:
        case PE_FrameStatusBarItem:
        case PE_FrameTabBarBase: break;
        case PE_PanelScrollAreaCorner: painter->fillRect(rect, option->palette.base()); break;
        case PE_PanelButtonTool: drawToolButtonPanel(*option, *painter); break;
        case PE_PanelButtonCommand: drawPushButtonPanel(*option, *painter); break;
        case PE_IndicatorToolBarSeparator:
            painter->fillRect(rect.center().x(), rect.y() + 4, 1, rect.height() - 8, option->palette.mid());
            break;
        default: QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
        if (element == PE_PanelMenu || element == PE_FrameMenu)
            fillRoundedRect(*painter, option->rect, Qt::transparent, option->palette.mid().color(), 0);
        // Fusion derives the outline color by darkening, which makes it invisible in the dark theme.
        if (element == PE_IndicatorCheckBox)
            fillRoundedRect(*painter, option->rect, Qt::transparent, option->palette.placeholderText().color(), 1);
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        if (element == CE_TabBarTabShape)
            drawTabShape(*option, *painter);
        else if (element == CE_HeaderSection)
            drawHeaderSection(*option, *painter);
        else if (element != CE_ToolBar && element != CE_MenuBarEmptyArea)
            QProxyStyle::drawControl(element, option, painter, widget);
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
            button && isInToolBar(widget)) {
            drawToolBarButton(*button, *painter, *widget);
            return;
        }
        if (control != CC_ScrollBar) {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
            return;
        }
        QColor thumbColor = option->palette.text().color();
        thumbColor.setAlpha(option->state & (State_MouseOver | State_Sunken) ? 120 : 60);
        painter->fillRect(option->rect, option->palette.base());
        const QRect sliderRect = subControlRect(control, option, SC_ScrollBarSlider, widget);
        fillRoundedRect(*painter, sliderRect.adjusted(2, 2, -2, -2), thumbColor, Qt::transparent);
    }

private:
    /// A command is flat, a toggle has an outline even while it is off, and a menu has a chevron.
    void drawToolBarButton(QStyleOptionToolButton option, QPainter& painter, const QWidget& widget) const
    {
        const auto* button = qobject_cast<const QToolButton*>(&widget);
        const bool isToggle = button && button->isCheckable() && button->defaultAction();
        if (!option.state.testFlag(State_Enabled))
            option.state &= ~State_MouseOver;
        if (isToggle || option.state & (State_Sunken | State_MouseOver))
            drawPrimitive(PE_PanelButtonTool, &option, &painter, &widget);
        if (option.features.testFlag(QStyleOptionToolButton::HasMenu)) {
            getIcon("chevron-down").paint(&painter, option.rect.right() - 14, option.rect.center().y() - 7, 16, 16);
            option.rect.adjust(0, 0, 4 - menuChevronWidth, 0);
        }
        if (option.toolButtonStyle != Qt::ToolButtonIconOnly && !option.icon.isNull())
            option.rect.adjust(3, 0, 0, 0);
        drawControl(CE_ToolButtonLabel, &option, &painter, &widget);
    }

    static void drawToolButtonPanel(const QStyleOption& option, QPainter& painter)
    {
        const QColor background = option.palette.window().color();
        const QColor accent = option.palette.highlight().color();
        const float textFraction = option.state & State_Sunken ? 0.2F : option.state & State_MouseOver ? 0.11F : 0;
        if (option.state.testFlag(State_On))
            fillRoundedRect(painter, option.rect, blendColors(background, accent, 0.27F), accent);
        else
            fillRoundedRect(painter, option.rect,
                            blendColors(background, option.palette.text().color(), textFraction),
                            option.palette.mid().color());
    }

    static void drawPushButtonPanel(const QStyleOption& option, QPainter& painter)
    {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
        const bool isDefault = button && button->features.testFlag(QStyleOptionButton::DefaultButton);
        const bool isEnabled = option.state.testFlag(State_Enabled);
        const bool isAccented =
            isEnabled && (isDefault || option.state.testFlags(State_HasFocus | State_KeyboardFocusChange));
        const float textFraction = !isEnabled                                 ? 0
                                   : option.state & (State_Sunken | State_On) ? 0.16F
                                   : option.state & State_MouseOver           ? 0.08F
                                                                              : 0;
        fillRoundedRect(painter, option.rect,
                        blendColors(option.palette.button().color(), option.palette.text().color(), textFraction),
                        option.palette.color(isAccented ? QPalette::Highlight : QPalette::Mid));
    }

    static void drawTabShape(const QStyleOption& option, QPainter& painter)
    {
        const QRect& rect = option.rect;
        if (option.state.testFlag(State_Selected)) {
            painter.fillRect(rect, option.palette.base());
            painter.fillRect(rect.x(), rect.bottom() - 1, rect.width(), 2, option.palette.placeholderText());
        } else if (option.state.testFlag(State_MouseOver)) {
            painter.fillRect(rect, option.palette.button());
        }
    }

    static void drawHeaderSection(const QStyleOption& option, QPainter& painter)
    {
        const QRect& rect = option.rect;
        painter.fillRect(rect, option.palette.alternateBase());
        painter.fillRect(rect.x(), rect.bottom(), rect.width(), 1, option.palette.mid());
        painter.fillRect(rect.right(), rect.y() + 3, 1, rect.height() - 7, option.palette.mid());
    }

    static void fillRoundedRect(QPainter& painter, const QRect& area, const QColor& fillColor,
                                const QColor& outlineColor, double radius = 3)
    {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(outlineColor);
        painter.setBrush(fillColor);
        painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        painter.restore();
    }
};

} // namespace

std::unique_ptr<QStyle> createFlatStyle()
{
    return std::make_unique<FlatStyle>();
}

} // namespace lampwork
