#pragma once

#include "core/session/viewer/TextureViewModel.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;

namespace lampwork {

class TextureCanvas;

/// The controls and the image of a TextureViewModel.
class TextureViewer : public QWidget {
    Q_OBJECT

public:
    TextureViewer(Document& document, TextureViewModel& model, QWidget* parent = nullptr);

private:
    void addChannelButtons(QBoxLayout& toolBar);
    void addMipLevelControl(QBoxLayout& toolBar);
    void addLayerControls(QBoxLayout& toolBar);
    void addZoomButton(QBoxLayout& toolBar);
    void updateTextureList();
    void updateLabels();

    TextureViewModel& m_model;
    TextureCanvas* m_canvas;
    QComboBox* m_textureBox;
    QStringList m_textureTitles;
    QLabel* m_texelLabel;
    QLabel* m_formatLabel;
};

} // namespace lampwork
