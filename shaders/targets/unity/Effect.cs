// Draws the effect {{name}}, exported from Zoetrope, and keeps its time.
using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

[ExecuteAlways]
[RequireComponent(typeof(MeshFilter), typeof(MeshRenderer))]
public class {{class}} : MonoBehaviour
{
    const int Quads = {{quads}};
    const int TableWidth = 1024;
    // Added to every count of cycles, so that each frame starts on time despite rounding.
    const double Nudge = 1e-7;

    public bool playing = true;
    [Tooltip("In seconds. Unlike a shader's _Time it is a double, so it stays exact in long runs.")]
    public double time = {{start}};
    [Min(0.001f)]
    public float pixelsPerUnit = 100f;

    [Header("Speeds")]
    {{rates}}

    readonly Dictionary<string, Texture2D> textures = new Dictionary<string, Texture2D>();
    MaterialPropertyBlock block;
    MeshRenderer meshRenderer;
    Mesh mesh;

    void OnEnable()
    {
        block = new MaterialPropertyBlock();
        meshRenderer = GetComponent<MeshRenderer>();
        mesh = MakeMesh();
        GetComponent<MeshFilter>().sharedMesh = mesh;
        foreach (var table in Tables) textures[table.Key] = MakeTable(table.Value);
        UpdateMaterial();
    }

    void OnDisable()
    {
        Action<UnityEngine.Object> destroy = DestroyImmediate;
        if (Application.isPlaying) destroy = Destroy;
        destroy(mesh);
        foreach (var texture in textures.Values) destroy(texture);
        textures.Clear();
    }

    void LateUpdate()
    {
        if (playing && Application.isPlaying) time += Time.deltaTime;
        UpdateMaterial();
    }

    void UpdateMaterial()
    {
        var boundsPx = new Rect({{bounds}});
        mesh.bounds = new Bounds(new Vector2(boundsPx.center.x, -boundsPx.center.y) / pixelsPerUnit, boundsPx.size / pixelsPerUnit);
        block.SetFloat("_PixelsPerUnit", pixelsPerUnit);
        foreach (var texture in textures) block.SetTexture(texture.Key, texture.Value);
        {{clocks}}
        meshRenderer.SetPropertyBlock(block);
    }

    // A clock that has a rest stays there once its first cycle is over.
    double Cycles(double rate, double rest = -1)
    {
        double cycles = time * rate + Nudge;
        if (rest < 0) return cycles;
        return cycles >= 1 ? rest + Nudge : Math.Max(cycles, 0);
    }

    static float Fraction(double cycles) => (float)(cycles - Math.Floor(cycles));

    // Wraps the count before it becomes a 32-bit float.
    static Vector2 Split(double cycles, double wrap)
    {
        double whole = Math.Floor(cycles);
        return new Vector2((float)(whole - wrap * Math.Floor(whole / wrap)), Fraction(cycles));
    }

    // The shader places every corner itself, from the numbers of its quad and of the corner.
    static Mesh MakeMesh()
    {
        int[] quadOrder = { 0, 2, 1, 1, 2, 3 };
        var corners = new Vector3[4 * Quads];
        var order = new int[6 * Quads];
        for (int i = 0; i < corners.Length; i++) corners[i] = new Vector3(i / 4, i % 4, 0);
        for (int i = 0; i < order.Length; i++) order[i] = 4 * (i / 6) + quadOrder[i % 6];
        return new Mesh { hideFlags = HideFlags.DontSave, indexFormat = IndexFormat.UInt32, vertices = corners, triangles = order };
    }

    // With its first row at the top, as the shader expects of every image.
    static Texture2D MakeTable(float[] numbers)
    {
        const int rowLength = 4 * TableWidth;
        int rows = numbers.Length / rowLength + 1;
        var floats = new float[rows * rowLength];
        for (int i = 0; i < numbers.Length; i++) floats[(rows - 1 - i / rowLength) * rowLength + i % rowLength] = numbers[i];
        var texture = new Texture2D(TableWidth, rows, TextureFormat.RGBAFloat, false, true);
        texture.hideFlags = HideFlags.DontSave;
        texture.filterMode = FilterMode.Point;
        texture.SetPixelData(floats, 0);
        texture.Apply();
        return texture;
    }

    // Frames and paths, as the shader reads them: one texel a line.
    static readonly Dictionary<string, float[]> Tables = new Dictionary<string, float[]>
    {
        {{tables}}
    };
}
