#version 330 core
out vec4 color;
void main()
{
    // @task(halves)
    float shade = gl_FragCoord.x < 128.0 ? 0.0 : 1.0;
    // @blank float shade = 0.0;
    // @end
    color = vec4(vec3(shade), 1.0);
}
