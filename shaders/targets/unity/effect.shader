// The effect {{name}}, exported from Zoetrope. {{class}}.cs gives it its quads and its time.
Shader "Zoetrope/{{class}}" {
    Properties {
        {{properties}}

        [Header(Render state)]
        [Enum(UnityEngine.Rendering.BlendMode)] _SrcBlend ("Source colour", Float) = {{source}}
        [Enum(UnityEngine.Rendering.BlendMode)] _DstBlend ("Destination colour", Float) = {{destination}}
        [Enum(UnityEngine.Rendering.BlendMode)] _SrcBlendAlpha ("Source alpha", Float) = {{source_alpha}}
        [Enum(UnityEngine.Rendering.BlendMode)] _DstBlendAlpha ("Destination alpha", Float) = {{destination_alpha}}
        [Enum(Off, 0, On, 1)] _ZWrite ("Write depth", Float) = 0
    }

    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "DisableBatching" = "True" "PreviewType" = "Plane" }
        Blend [_SrcBlend] [_DstBlend], [_SrcBlendAlpha] [_DstBlendAlpha]
        ZWrite [_ZWrite]
        Cull Off

        Pass {
            CGPROGRAM
            #pragma target 3.5
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            float _PixelsPerUnit;
            {{uniforms}}

            // The effect works on colours as they are stored, which a linear project has decoded.
            float4 asStored(float4 color) {
            #ifndef UNITY_COLORSPACE_GAMMA
                color.r = LinearToGammaSpaceExact(color.r);
                color.g = LinearToGammaSpaceExact(color.g);
                color.b = LinearToGammaSpaceExact(color.b);
            #endif
                return color;
            }

            {{code}}

            struct Varyings {
                float4 clipPosition : SV_POSITION;
                {{varyings}}
            };

            // The mesh holds only a quad's number in x, and its corner's in y.
            Varyings vert(float4 corner : POSITION) {
                Vertex v = shadeVertex(4 * int(corner.x) + int(corner.y));
                float2 centredPx = v.screen.xy - 0.5 * float2({{width}}, {{height}});
                Varyings o;
                o.clipPosition = UnityObjectToClipPos(float3(centredPx.x, -centredPx.y, 0.0) / _PixelsPerUnit);
                {{writes}}
                return o;
            }

            float4 frag(Varyings i) : SV_Target {
                Vertex v;
                v.screen = float3(i.position.xy, 1.0);
                {{reads}}
                float4 shaded = shadeFragment(v);
            #ifndef UNITY_COLORSPACE_GAMMA
                shaded.rgb = GammaToLinearSpace(shaded.rgb / max(shaded.a, 0.0001)) * shaded.a;
            #endif
                return shaded;
            }
            ENDCG
        }
    }
}
