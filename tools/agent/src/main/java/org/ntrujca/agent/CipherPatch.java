package org.ntrujca.agent;

import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASM9;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.F_SAME;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ICMPNE;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.NOP;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * Puts this at the start of {@code Cipher.tokenizeTransformation(String t)}:
 *
 * <pre>{@code
 * if (t != null && t.indexOf('/') >= 0 && t.indexOf('/') == t.lastIndexOf('/')) {
 *   t = t.replaceFirst(TWO_PARTS, "$0/SVES");
 * }
 * }</pre>
 *
 * <p>It calls only {@code String}, because the JDK's classes cannot see ours. The condition spares
 * well-formed transformations the cost of the regular expression.
 */
final class CipherPatch extends ClassVisitor {
  private static final String METHOD = "tokenizeTransformation";
  private static final String DESCRIPTOR = "(Ljava/lang/String;)[Ljava/lang/String;";

  /** The identifiers of the {@code NTRUSVES} cipher: that of EESS #1, and two in our own arc. */
  private static final String OIDS =
      "\\Q1.3.6.1.4.1.8342.1.1.1.1\\E|\\Q2.25.282299265329613390352305812923096170982.\\E[12]";

  private static final String ALGORITHM = "NTRU|NTRUSVES|NTRUEncrypt|(?:OID\\.)?(?:" + OIDS + ")";

  /** Every set's name has a digit, unlike the modes ECB and None. The provider judges the rest. */
  private static final String SET = "[a-z_-]*+[0-9][\\w-]*+";

  /** The JDK ignores case, and spaces around each part. */
  private static final String TWO_PARTS = "(?i)^\\s*(?:" + ALGORITHM + ")\\s*/\\s*" + SET + "\\s*$";

  private boolean found;

  private CipherPatch(ClassWriter writer) {
    super(ASM9, writer);
  }

  /**
   * Returns the patched class file.
   *
   * @throws IllegalArgumentException if the class lacks the method, or is too new for ASM
   */
  static byte[] apply(byte[] classFile) {
    ClassReader reader = new ClassReader(classFile);
    ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
    CipherPatch patch = new CipherPatch(writer);
    reader.accept(patch, 0);
    if (!patch.found) {
      throw new IllegalArgumentException("its Cipher has no method " + METHOD);
    }
    return writer.toByteArray();
  }

  @Override
  public MethodVisitor visitMethod(
      int access,
      String name,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] exceptions) {
    MethodVisitor method = super.visitMethod(access, name, descriptor, signature, exceptions);
    if (!name.equals(METHOD) || !descriptor.equals(DESCRIPTOR) || (access & ACC_STATIC) == 0) {
      return method;
    }
    return new MethodVisitor(ASM9, method) {
      @Override
      public void visitCode() {
        super.visitCode();
        emitPrologue(method);
        found = true;
      }
    };
  }

  private static void emitPrologue(MethodVisitor code) {
    Label unchanged = new Label();
    code.visitVarInsn(ALOAD, 0);
    code.visitJumpInsn(IFNULL, unchanged);
    emitSlashSearch(code, "indexOf");
    code.visitJumpInsn(IFLT, unchanged);
    emitSlashSearch(code, "indexOf");
    emitSlashSearch(code, "lastIndexOf");
    code.visitJumpInsn(IF_ICMPNE, unchanged);

    code.visitVarInsn(ALOAD, 0);
    code.visitLdcInsn(TWO_PARTS);
    code.visitLdcInsn("$0/SVES");
    emitStringCall(
        code, "replaceFirst", "(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;");
    code.visitVarInsn(ASTORE, 0);

    code.visitLabel(unchanged);
    code.visitFrame(F_SAME, 0, null, 0, null);
    code.visitInsn(NOP); // The method's own code may begin with a frame, and two cannot coincide.
  }

  private static void emitSlashSearch(MethodVisitor code, String search) {
    code.visitVarInsn(ALOAD, 0);
    code.visitIntInsn(BIPUSH, '/');
    emitStringCall(code, search, "(I)I");
  }

  private static void emitStringCall(MethodVisitor code, String name, String descriptor) {
    code.visitMethodInsn(INVOKEVIRTUAL, "java/lang/String", name, descriptor, false);
  }
}
