uniform float tone = 0.5; // @range(0, 1)
void main()
{
    // @task(grey)
    gl_FragColor = vec4(tone);
    // @blank gl_FragColor = vec4(0.0);
    // @end
}
