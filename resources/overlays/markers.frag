in vec4 markerColor;
out vec4 color;

void main()
{
    color = markerColor;
}
