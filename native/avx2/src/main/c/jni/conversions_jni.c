#include "convert/convert.h"
#include "jni/bridge.h"
#include "org_ntrujca_avx2_Avx2Conversions.h"
#include "wipe.h"

#define METHOD(name) JNICALL Java_org_ntrujca_avx2_Avx2Conversions_##name

static bool within(JNIEnv *env, jlong value, int least, int most, const char *complaint) {
  return require(env, value >= least && value <= most, complaint);
}

static bool is_count(JNIEnv *env, jlong count, int least) {
  return within(env, count, least, CONVERT_MAX_COUNT, "an array is null or a count out of range");
}

static bool is_width(JNIEnv *env, jint width, int most) {
  return within(env, width, 1, most, "a width is out of range");
}

static bool is_sign(JNIEnv *env, jint sign) {
  return require(env, sign == 1 || sign == -1, "the sign is neither 1 nor -1");
}

static bool is_draw(JNIEnv *env, jint candidates, jint width, jint n,
                    const int weights[CONVERT_PARTS], jsize terms_length) {
  jlong total = (jlong)weights[0] + weights[1] + weights[2];
  return is_count(env, candidates, 0) && is_count(env, total, 0) && is_width(env, width, 16) &&
         require(env, (weights[0] | weights[1] | weights[2]) >= 0, "a weight is negative") &&
         require(env, n >= 1 && n <= CONVERT_MAX_N && n < 1 << width, "n is out of range") &&
         is_exactly(env, terms_length, total);
}

JNIEXPORT void METHOD(pack)(JNIEnv *env, OWNER, jshortArray values, jsize count, jint width,
                            jbyteArray packed, jsize packed_length) {
  if (!is_count(env, count, 0) || !is_width(env, width, 15)) return;
  if (!is_exactly(env, packed_length, packed_size(count, width))) return;
  pinned arrays[] = {output(packed), input(values)};
  if (!pin(env, arrays, COUNT(arrays))) return;
  convert_pack(arrays[0].data, arrays[1].data, count, width);
  wipe_leaf_spills();
  unpin(env, arrays, COUNT(arrays));
}

JNIEXPORT void METHOD(unpack)(JNIEnv *env, OWNER, jbyteArray packed, jsize packed_length,
                              jint width, jshortArray values, jsize count) {
  if (!is_count(env, count, 0) || !is_width(env, width, 15)) return;
  if (!is_at_least(env, packed_length, packed_size(count, width))) return;
  pinned arrays[] = {output(values), input(packed)};
  if (!pin(env, arrays, COUNT(arrays))) return;
  convert_unpack(arrays[0].data, arrays[1].data, count, width);
  wipe_leaf_spills();
  unpin(env, arrays, COUNT(arrays));
}

JNIEXPORT jint METHOD(draw)(JNIEnv *env, OWNER, jbyteArray stream, jsize stream_length,
                            jint candidates, jint width, jint n, jint first, jint second,
                            jint third, jshortArray terms, jsize terms_length) {
  const int weights[CONVERT_PARTS] = {first, second, third};
  if (!is_draw(env, candidates, width, n, weights, terms_length)) return 0;
  if (!is_at_least(env, stream_length, packed_size(candidates, width))) return 0;
  pinned arrays[] = {output(terms), input(stream)};
  if (!pin(env, arrays, COUNT(arrays))) return 0;
  int enough =
      convert_draw_positions(arrays[0].data, weights, n, arrays[1].data, candidates, width);
  unpin(env, arrays, COUNT(arrays));
  return enough;
}

JNIEXPORT jint METHOD(addMask)(JNIEnv *env, OWNER, jbyteArray stream, jsize stream_length,
                               jint count, jint sign, jshortArray trits, jsize n) {
  if (!is_count(env, n, 0) || !is_count(env, count, 0) || !is_at_least(env, stream_length, count) ||
      !is_sign(env, sign)) {
    return 0;
  }
  pinned arrays[] = {output(trits), input(stream)};
  if (!pin(env, arrays, COUNT(arrays))) return 0;
  int enough = convert_add_mask(arrays[0].data, n, sign, arrays[1].data, count);
  unpin(env, arrays, COUNT(arrays));
  return enough;
}

JNIEXPORT void METHOD(bitsToTrits)(JNIEnv *env, OWNER, jbyteArray block, jsize block_length,
                                   jshortArray trits, jsize n) {
  if (!is_count(env, n, 1) || !is_at_least(env, block_length, packed_size((n - 1) / 2, 3))) return;
  pinned arrays[] = {output(trits), input(block)};
  if (!pin(env, arrays, COUNT(arrays))) return;
  convert_bits_to_trits(arrays[0].data, n, arrays[1].data);
  wipe_leaf_spills();
  unpin(env, arrays, COUNT(arrays));
}

JNIEXPORT jint METHOD(tritsToBits)(JNIEnv *env, OWNER, jshortArray trits, jsize n, jbyteArray block,
                                   jsize block_length) {
  if (!is_count(env, n, 1) || !is_exactly(env, block_length, packed_size((n - 1) / 2, 3))) return 0;
  pinned arrays[] = {output(block), input(trits)};
  if (!pin(env, arrays, COUNT(arrays))) return 0;
  int legal = convert_trits_to_bits(arrays[0].data, arrays[1].data, n);
  wipe_leaf_spills();
  unpin(env, arrays, COUNT(arrays));
  return legal;
}

JNIEXPORT void METHOD(centreModulo3)(JNIEnv *env, OWNER, jshortArray element, jsize n, jint q,
                                     jshortArray trits, jsize trits_length) {
  if (!is_count(env, n, 0) || !is_exactly(env, trits_length, n)) return;
  if (!within(env, q, 2, 1 << 14, "q is out of range")) return;
  pinned arrays[] = {output(trits), input(element)};
  if (!pin(env, arrays, COUNT(arrays))) return;
  convert_centre_modulo_3(arrays[0].data, arrays[1].data, n, q);
  wipe_leaf_spills();
  unpin(env, arrays, COUNT(arrays));
}

JNIEXPORT jint METHOD(countRarest)(JNIEnv *env, OWNER, jshortArray trits, jsize n) {
  if (!is_count(env, n, 0)) return 0;
  pinned arrays[] = {input(trits)};
  if (!pin(env, arrays, COUNT(arrays))) return 0;
  int rarest = convert_count_rarest(arrays[0].data, n);
  wipe_leaf_spills();
  unpin(env, arrays, COUNT(arrays));
  return rarest;
}

JNIEXPORT jint METHOD(equal)(JNIEnv *env, OWNER, jshortArray a, jsize n, jshortArray b,
                             jsize b_length) {
  if (!is_count(env, n, 0) || !is_exactly(env, b_length, n)) return 0;
  pinned arrays[] = {input(a), input(b)};
  if (!pin(env, arrays, COUNT(arrays))) return 0;
  int equal = convert_equal(arrays[0].data, arrays[1].data, n);
  wipe_leaf_spills();
  unpin(env, arrays, COUNT(arrays));
  return equal;
}
