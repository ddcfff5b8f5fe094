// Instancing and stereo, for one object seen by one eye.

#define UNITY_INSTANCING_INCLUDED

static uint unity_InstanceID = 0;
static const int unity_BaseInstanceID = 0;

#define UNITY_VERTEX_INPUT_INSTANCE_ID
#define DEFAULT_UNITY_VERTEX_INPUT_INSTANCE_ID
#define DEFAULT_UNITY_SETUP_INSTANCE_ID(input)
#define UNITY_GET_INSTANCE_ID(input) 0
#define UNITY_SETUP_INSTANCE_ID(input)
#define UNITY_TRANSFER_INSTANCE_ID(input, output)
#define UNITY_INSTANCING_BUFFER_START(name)
#define UNITY_INSTANCING_BUFFER_END(name)
#define UNITY_DEFINE_INSTANCED_PROP(type, name) type name;
// Before Unity 2017.3 this took the property alone.
#define UNITY_ACCESS_INSTANCED_PROP(...) SHADERPORT_SECOND(__VA_ARGS__, __VA_ARGS__, 0)
#define SHADERPORT_SECOND(first, second, ...) second

#define UNITY_VERTEX_OUTPUT_STEREO
#define UNITY_VERTEX_OUTPUT_STEREO_EYE_INDEX
#define UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output)
#define UNITY_INITIALIZE_OUTPUT_STEREO_EYE_INDEX(output)
#define UNITY_TRANSFER_VERTEX_OUTPUT_STEREO(input, output)
#define UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input)

// Older spellings.
#define UNITY_INSTANCE_ID
#define UNITY_INSTANCING_CBUFFER_START(name)
#define UNITY_INSTANCING_CBUFFER_END
