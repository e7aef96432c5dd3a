not-in-this-channel = Os admins deste servidor só me deixam em outros canais.
muted = Enquanto você estiver sem poder falar ou de castigo no grupo, não dá para blefar nem escrever uma prenda.
