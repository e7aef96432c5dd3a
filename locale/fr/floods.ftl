too-many-presses = Doucement : j'accepte { $most } appuis par seconde et par personne, et j'ignore le reste.
