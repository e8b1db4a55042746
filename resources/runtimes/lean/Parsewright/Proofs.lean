module
public import Parsewright.Proofs.Safe
public import Parsewright.Proofs.Text
public import Parsewright.Proofs.View
